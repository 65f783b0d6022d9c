import type { JSX } from 'preact';
import type { Handover } from '../../app/activity.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useText } from '../page.ts';
import { SCREEN_ICONS } from '../shell/TopBar.tsx';
import { Button } from '../ui/controls/Button.tsx';

export function OpenInStudio({ handover }: { handover: () => Handover }): JSX.Element {
  const { navigation } = useApp();
  return (
    <Button icon={SCREEN_ICONS.studio} onClick={() => navigation.go('studio', handover())}>
      {useText(SHELL_TEXT).takeTo.studio}
    </Button>
  );
}
