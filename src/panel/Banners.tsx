import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { IconButton } from './IconButton.tsx';
import { useServices, useText } from './services.ts';
import { banners, closeBanner } from './state.ts';

export function Banners(): JSX.Element {
  const { language } = useServices();
  const text = useText(PAGE_TEXT);
  return (
    <div class="banners">
      {banners.value.map(({ name, phrase, update }) => (
        <div key={name} class="banner row">
          <p role="alert" class="grow">
            {phrase(language.value)}
          </p>
          {update && (
            <button type="button" class="primary" onClick={update}>
              {text.update}
            </button>
          )}
          <IconButton icon={X} label={text.close} onClick={() => closeBanner(name)} />
        </div>
      ))}
    </div>
  );
}
