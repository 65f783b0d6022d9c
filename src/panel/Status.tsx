import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { COLOURS } from '../cube/scheme.ts';
import { formatElapsed } from '../game/clock.ts';
import type { GameEvent } from '../game/session.ts';
import { GAME_TEXT } from '../text/game.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { Announcer } from './Announcer.tsx';
import { useServices, useText } from './services.ts';
import { toast } from './state.ts';
import './Status.css';

const TOAST_MS = 3500;

/** The page's one live region: the congratulation and brief confirmations. */
export function Status(): JSX.Element {
  const { session, language } = useServices();
  const latest = useSignal<GameEvent | undefined>(undefined);
  useLayoutEffect(() => session.listen((event) => (latest.value = event)), [session, latest]);
  useLayoutEffect(() => session.listen(toastFor), [session]);
  useSignalEffect(() => {
    const timer = toast.value && setTimeout(() => (toast.value = undefined), TOAST_MS);
    return () => clearTimeout(timer);
  });
  const event = latest.value;
  const text = useText(PAGE_TEXT);
  return (
    <>
      {event?.type === 'congratulation' && <Confetti />}
      <div class="status" role="status" aria-atomic="false">
        {event?.type === 'congratulation' && <Congratulation count={event.count} ms={event.ms} />}
        {event?.type === 'solved' && <p class="toast">{text.solved}</p>}
        <Announcer />
        {toast.value && <p class="toast">{toast.value(language.value)}</p>}
      </div>
    </>
  );
}

function toastFor(event: GameEvent): void {
  if (event.type === 'full') toast.value = (language) => PAGE_TEXT[language].full;
  if (event.type === 'opened' && event.by === 'link')
    toast.value = (language) => PAGE_TEXT[language].linkOpened;
}

function Congratulation({ count, ms }: { count: number; ms: number }): JSX.Element {
  const text = useText(GAME_TEXT);
  return (
    <p class="congratulation">
      <strong>{text.congratulation}</strong>{' '}
      <span>
        {text.elapsed(formatElapsed(ms))} · {text.count(count)}
      </span>
    </p>
  );
}

// The golden angle spreads the pieces evenly without looking regular.
function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 54 }, (_, piece) => (
        <i
          key={piece}
          class={COLOURS[piece % 6]}
          style={{ '--angle': `${piece * 137.5}deg`, '--reach': `${34 + ((piece * 7) % 26)}cqmin` }}
        />
      ))}
    </div>
  );
}
