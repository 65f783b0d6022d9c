import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { PlayScreen } from '../../app/play/play.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useText } from '../page.ts';
import { SCREEN_ICONS } from '../shell/TopBar.tsx';
import { Button } from '../ui/controls/Button.tsx';

/** Offers Solve, Learn and Practice on a first visit. */
export function Welcome({ screen }: { screen: PlayScreen }): JSX.Element {
  const { navigation } = useApp();
  const text = useText(SHELL_TEXT);
  const go = (name: keyof typeof text.welcome): void => {
    screen.endWelcome();
    navigation.go(name);
  };
  return (
    <div class="welcome">
      {(['solve', 'learn', 'practice'] as const).map((name) => (
        <Button key={name} icon={SCREEN_ICONS[name]} onClick={() => go(name)}>
          {text.welcome[name]}
        </Button>
      ))}
      <Button icon={X} label={text.dismiss} onClick={() => screen.endWelcome()} />
    </div>
  );
}
