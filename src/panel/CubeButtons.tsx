import { Redo2, RotateCcw, Shuffle, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { perform } from './actions.ts';
import { useServices, useText } from './services.ts';

const BUTTONS = [
  ['scramble', Shuffle],
  ['undo', Undo2],
  ['redo', Redo2],
  ['reset', RotateCcw],
] as const;

export function CubeButtons(): JSX.Element {
  const services = useServices();
  const { canUndo, canRedo } = services.session.history;
  const { actions } = useText(PAGE_TEXT);
  return (
    <div class="buttons">
      {BUTTONS.map(([action, Icon]) => (
        <button
          key={action}
          type="button"
          class={action === 'scramble' ? 'primary' : undefined}
          aria-disabled={(action === 'undo' && !canUndo) || (action === 'redo' && !canRedo)}
          onClick={() => perform(action, services)}
        >
          <Icon />
          {actions[action]}
        </button>
      ))}
    </div>
  );
}
