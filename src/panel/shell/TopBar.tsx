import {
  Box,
  GraduationCap,
  History,
  Keyboard,
  Link,
  PenLine,
  Settings,
  Sparkles,
  Timer,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { SCREEN_NAMES, type ScreenName } from '../../app/activity.ts';
import { isChord } from '../../app/input/keys.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { ConnectButton } from '../smart/ConnectButton.tsx';
import './TopBar.css';

export const SCREEN_ICONS = {
  play: Box,
  solve: Sparkles,
  learn: GraduationCap,
  practice: Timer,
  studio: PenLine,
};

export function TopBar(): JSX.Element {
  const app = useApp();
  const text = useText(SHELL_TEXT);
  return (
    <header class="top-bar">
      <h1 class="brand">
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>Cubist</span>
      </h1>
      <ScreenLinks />
      <ConnectButton />
      {app.navigation.screen.value?.saved.hasEarlier.value && (
        <Button icon={History} label={text.earlier} onClick={() => app.messages.openSheet('earlier')} />
      )}
      {app.input.game && <Button icon={Link} label={text.share} onClick={() => app.share()} />}
      <Button icon={Keyboard} label={text.actions.help} onClick={() => app.messages.openSheet('keys')} />
      <Button icon={Settings} label={text.settings} onClick={() => app.messages.openSheet('settings')} />
    </header>
  );
}

function ScreenLinks(): JSX.Element {
  const app = useApp();
  const text = useText(SHELL_TEXT);
  const open = (event: MouseEvent, name: ScreenName): void => {
    // With a modifier the link is the browser's, for a new tab.
    if (isChord(event) || event.shiftKey) return;
    event.preventDefault();
    app.navigation.go(name);
  };
  return (
    <nav class="screens" aria-label={text.navigation}>
      {SCREEN_NAMES.map((name) => {
        const Icon = SCREEN_ICONS[name];
        return (
          <a
            key={name}
            href={`#screen=${name}`}
            onClick={(event) => open(event, name)}
            aria-current={name === app.navigation.shown.value ? 'page' : undefined}
          >
            <Icon size={20} />
            {text.screens[name]}
          </a>
        );
      })}
    </nav>
  );
}
