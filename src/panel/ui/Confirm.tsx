import type { JSX } from 'preact';
import { SHEET_TEXT } from '../../text/en/sheets.ts';
import { useText } from '../page.ts';
import { Button } from './controls/Button.tsx';
import { Sheet } from './Sheet.tsx';

interface Props {
  /** It names the sheet and its button. */
  action: string;
  warning: string;
  onConfirm: () => unknown;
  onClose: () => void;
}

/** For the few things that Undo cannot take back. */
export function Confirm({ action, warning, onConfirm, onClose }: Props): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Sheet title={action} onClose={onClose}>
      <p>{warning}</p>
      <div class="buttons">
        <Button autofocus onClick={onClose}>
          {useText(SHEET_TEXT).cancel}
        </Button>
        <Button onClick={confirm}>{action}</Button>
      </div>
    </Sheet>
  );
}
