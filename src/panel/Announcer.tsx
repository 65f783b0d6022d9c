import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Move } from '../cube/move.ts';
import type { Language } from '../text/language.ts';
import type { GameEvent, Session } from '../game/session.ts';
import { format } from '../notation/format.ts';
import { GAME_TEXT } from '../text/game.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { useServices } from './services.ts';

/** A screen reader hears nothing until the input pauses, and then one sentence. */
const PAUSE_MS = 450;
const MOST_SPOKEN_MOVES = 10;

export function Announcer(): JSX.Element {
  const { session, language } = useServices();
  const heard = useSignal({ turn: 0, words: '' });
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const events: GameEvent[] = [];
    const speak = (): void => {
      heard.value = {
        turn: heard.value.turn + 1,
        words: sentence(events.splice(0), session, language.value),
      };
    };
    return session.listen((event) => {
      if (event.type !== 'played' && event.type !== 'stepped' && event.type !== 'opened') return;
      if (event.type !== events[0]?.type || event.type === 'opened') events.length = 0;
      events.push(event);
      clearTimeout(timer);
      timer = setTimeout(speak, PAUSE_MS);
    });
  }, [session, language, heard]);
  // A new element each time, so that the same move twice is heard twice.
  return (
    <p key={heard.value.turn} class="spoken">
      {heard.value.words}
    </p>
  );
}

function sentence(events: readonly GameEvent[], { timeline }: Session, language: Language): string {
  const [text, [first]] = [PAGE_TEXT[language], events];
  if (first.type === 'opened') {
    return {
      scramble: GAME_TEXT[language].scrambled,
      reset: text.wasReset,
      history: text.wentBack,
      link: '',
      entered: '',
    }[first.by];
  }
  const moves = events.flatMap((event): readonly Move[] => ('moves' in event ? event.moves : []));
  const spoken =
    moves.length > MOST_SPOKEN_MOVES
      ? text.manyMoves(moves.length)
      : format(moves).replaceAll("'", text.prime);
  return first.type === 'played'
    ? spoken
    : `${spoken}. ${text.position(timeline.cursor, timeline.moves.length)}`;
}
