import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Alert } from '../Alert.tsx';
import { Button } from './Button.tsx';

interface Props {
  label: string;
  action: string;
  /** With one, the button shows nothing else. */
  icon?: LucideIcon;
  initial?: string;
  /** It takes a time or a number, so Space is not for it. */
  figures?: boolean;
  /** Gives the reason where the text is refused, and the text then stays. */
  onSubmit: (text: string) => string | undefined | Promise<string | undefined>;
}

const LONGEST = 60;

/** One line of text and the button that sends it. */
export function LineForm({ label, action, icon, initial = '', figures, onSubmit }: Props): JSX.Element {
  const [{ text, refusal }, setState] = useState<{ text: string; refusal?: string }>({ text: initial });
  const submit = async (event?: Event): Promise<void> => {
    event?.preventDefault();
    if (!text.trim()) return;
    const reason = await onSubmit(text.trim());
    setState(reason ? { text, refusal: reason } : { text: initial });
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <div class="row">
        <input
          type="text"
          class="input grow"
          aria-label={label}
          placeholder={label}
          maxLength={LONGEST}
          autocomplete="off"
          data-no-spaces={figures}
          value={text}
          onInput={(event) => setState({ text: event.currentTarget.value })}
        />
        <Button icon={icon} label={icon && action} onClick={() => submit()}>
          {!icon && action}
        </Button>
      </div>
      {refusal && <Alert small>{refusal}</Alert>}
    </form>
  );
}
