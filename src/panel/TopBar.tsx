import { Keyboard, Link, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { IconButton } from './IconButton.tsx';
import { share } from './links.ts';
import { useServices, useText } from './services.ts';
import { dialog } from './state.ts';

export function TopBar(): JSX.Element {
  const services = useServices();
  const text = useText(PAGE_TEXT);
  return (
    <div class="top-bar">
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        Cubist
      </h1>
      <IconButton icon={Link} label={text.share} onClick={() => share(services)} />
      <IconButton icon={Keyboard} label={text.actions.help} onClick={() => (dialog.value = 'keys')} />
      <IconButton icon={Settings} label={text.settings} onClick={() => (dialog.value = 'settings')} />
    </div>
  );
}
