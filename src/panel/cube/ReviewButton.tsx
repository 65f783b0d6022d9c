import { ScanSearch } from 'lucide-preact';
import type { JSX } from 'preact';
import { isSolved } from '../../cube/cube.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { momentAt } from '../../timeline/recording.ts';
import type { Game } from '../../app/game/game.ts';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';

/** It is there only when the moves solve the scramble. */
export function ReviewButton({ game }: { game: Game }): JSX.Element | null {
  const { navigation } = useApp();
  const text = useText(SHELL_TEXT);
  const { recording } = game.timeline.value;
  if (isSolved(momentAt(recording, 0).cube) || !isSolved(momentAt(recording, recording.length).cube))
    return null;
  return (
    <Button
      icon={ScanSearch}
      onClick={() => navigation.go('practice', { page: 'review', timeline: game.inOwnColours() })}
    >
      {text.review}
    </Button>
  );
}
