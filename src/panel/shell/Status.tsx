import type { JSX } from 'preact';
import type { Game } from '../../app/game/game.ts';
import { GAME_TEXT, SHELL_TEXT } from '../../text/en/shell.ts';
import { formatElapsed } from '../../timeline/clock.ts';
import { useApp, useLanguage, useText } from '../page.ts';
import './Status.css';

/** The page's one live region: the congratulation, toasts, and what only a screen reader hears. */
export function Status(): JSX.Element {
  const { input, messages, announcer } = useApp();
  const language = useLanguage();
  const { game } = input;
  const { number, phrase } = announcer.sentence.value;
  return (
    <div class="status" role="status" aria-atomic="false">
      {game?.ending.value === 'congratulation' && <Congratulation game={game} />}
      {game?.ending.value === 'solved' && <p class="toast">{SHELL_TEXT[language].solved}</p>}
      <p key={number} class="spoken">
        {phrase?.(language)}
      </p>
      {messages.toast.value && (
        <p key={messages.toast.value} class="toast">
          {messages.toast.value(language)}
        </p>
      )}
    </div>
  );
}

function Congratulation({ game }: { game: Game }): JSX.Element {
  const text = useText(GAME_TEXT);
  const { count, ms } = game.moment.value.attempt;
  return (
    <p class="toast">
      <strong>{text.congratulation}</strong>{' '}
      <span>
        {text.elapsed(formatElapsed(ms))} · {text.count(count)}
      </span>
    </p>
  );
}
