import type { JSX } from 'preact';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { congratulationOf } from '../cube/Stage.tsx';
import { useApp, useLanguage } from '../page.ts';
import './Status.css';

/** The page's one live region: the congratulation, toasts, and what only a screen reader hears. */
export function Status(): JSX.Element {
  const { input, messages, announcer } = useApp();
  const language = useLanguage();
  const { game } = input;
  const { number, phrase } = announcer.sentence.value;
  return (
    <div class="status" role="status" aria-atomic="false">
      {game?.ending.value === 'congratulation' && (
        <p class="spoken">{congratulationOf(game, language).join(' ')}</p>
      )}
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
