import { Keyboard, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import logo from '../../assets/icon.svg';
import { PAGE_TEXT } from '../text/page.ts';
import { IconButton } from './IconButton.tsx';
import { useText } from './services.ts';
import { dialog } from './state.ts';

export function TopBar(): JSX.Element {
  const text = useText(PAGE_TEXT);
  return (
    <div class="top-bar">
      <h1>
        <img src={logo} alt="" width="26" height="26" />
        Cubist
      </h1>
      <IconButton icon={Keyboard} label={text.actions.help} onClick={() => (dialog.value = 'keys')} />
      <IconButton icon={Settings} label={text.settings} onClick={() => (dialog.value = 'settings')} />
    </div>
  );
}
