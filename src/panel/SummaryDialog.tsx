import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatElapsed } from '../game/clock.ts';
import { GAME_TEXT } from '../text/game.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { closeDialog, Dialog } from './Dialog.tsx';
import { useServices, useText } from './services.ts';

export function SummaryDialog(): JSX.Element {
  const { session, scramble } = useServices();
  const [text, game] = [useText(PAGE_TEXT), useText(GAME_TEXT)];
  useLayoutEffect(() => session.pauseClock(), [session]);
  const playAgain = (): void => {
    closeDialog();
    scramble();
  };
  return (
    <Dialog title={text.summary}>
      <div class="summary">
        <p>{game.elapsed(formatElapsed(session.elapsedMs()))}</p>
        <p>{game.count(session.attempt.value.count)}</p>
      </div>
      <p class="muted">{game.thanks}</p>
      <div class="row end">
        <button type="button" onClick={playAgain}>
          {text.playAgain}
        </button>
        <button type="button" class="primary" autofocus onClick={closeDialog}>
          {text.goOn}
        </button>
      </div>
    </Dialog>
  );
}
