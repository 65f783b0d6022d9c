import { signal } from '@preact/signals-core';
import type { Move } from '../../cube/move.ts';
import { format } from '../../notation/format.ts';
import { GAME_TEXT } from '../../text/game.ts';
import type { Language } from '../../text/language.ts';
import { SHELL_TEXT } from '../../text/page/shell/shell.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Phrase } from '../messages.ts';
import type { Stop, Time } from '../ports.ts';
import type { Change } from './input.ts';

const PAUSE_MS = 450;
const MOST_SPOKEN_MOVES = 10;

/** A screen reader hears nothing until the input pauses, and then one sentence. */
export class Announcer {
  /** It is numbered, so that the same words twice are heard twice. */
  readonly sentence = signal<{ number: number; phrase?: Phrase }>({ number: 0 });
  private burst: Change[] = [];
  private stopWaiting: Stop | undefined;

  constructor(private readonly time: Time) {}

  hear(change: Change, timeline: Timeline): void {
    if (change.type !== this.burst[0]?.type || change.type === 'opened') this.burst = [];
    if (change.type === 'turned' && change.amends) this.burst.pop();
    this.burst.push(change);
    this.stopWaiting?.();
    this.stopWaiting = this.time.later(() => this.speak(timeline), PAUSE_MS);
  }

  private speak({ cursor, recording }: Timeline): void {
    const { burst } = this;
    const words = (language: Language): string => {
      const position = SHELL_TEXT[language].position(cursor, recording.length);
      return burstInWords(burst, language) + (burst[0].type === 'stepped' ? `. ${position}` : '');
    };
    const spoken = { en: words('en'), ko: words('ko') };
    this.burst = [];
    this.sentence.value = { number: this.sentence.value.number + 1, phrase: phraseOf(spoken) };
  }
}

/** Made apart from the burst, so that the phrase does not keep its moves in memory. */
function phraseOf(spoken: Record<Language, string>): Phrase {
  return (language) => spoken[language];
}

function burstInWords(burst: readonly Change[], language: Language): string {
  const text = SHELL_TEXT[language];
  if (burst[0].type === 'opened') {
    const { scrambled } = GAME_TEXT[language];
    return { scramble: scrambled, reset: text.wasReset, history: text.wentBack, arrival: '' }[burst[0].by];
  }
  const moves = burst.flatMap((change): readonly Move[] => (change.type === 'opened' ? [] : change.moves));
  return moves.length > MOST_SPOKEN_MOVES
    ? text.manyMoves(moves.length)
    : format(moves).replaceAll("'", text.prime);
}
