import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useLanguage, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';

export function Banners(): JSX.Element {
  const { messages } = useApp();
  const language = useLanguage();
  const text = useText(SHELL_TEXT);
  return (
    <>
      {messages.banners.value.map(({ name, phrase, update }) => (
        <div key={name} class="banner row small" role="alert">
          <p class="grow">{phrase(language)}</p>
          {update && (
            <Button kind="primary" onClick={update}>
              {text.update}
            </Button>
          )}
          <Button icon={X} label={text.close} onClick={() => messages.closeBanner(name)} />
        </div>
      ))}
    </>
  );
}
