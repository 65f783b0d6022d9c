import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Phrase } from '../../app/messages.ts';
import { useLanguage } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';

interface Props {
  title: string;
  help: string;
  action: string;
  /** Gives the reason where the text is refused. */
  onSubmit: (text: string) => Phrase | undefined;
  onClose: () => void;
}

export function PasteSheet({ title, help, action, onSubmit, onClose }: Props): JSX.Element {
  const language = useLanguage();
  const [{ pasted, refusal }, setState] = useState<{ pasted: string; refusal?: Phrase }>({ pasted: '' });
  const submit = (): void => {
    const reason = onSubmit(pasted);
    if (reason) setState({ pasted, refusal: reason });
    else onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <textarea
        class="input notation"
        rows={6}
        autofocus
        spellcheck={false}
        autocapitalize="none"
        aria-label={help}
        placeholder={help}
        value={pasted}
        onInput={(event) => setState({ pasted: event.currentTarget.value })}
      />
      {refusal && <Alert>{refusal(language)}</Alert>}
      <Button big kind="primary" onClick={submit}>
        {action}
      </Button>
    </Sheet>
  );
}
