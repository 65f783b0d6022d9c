import { signal } from '@preact/signals-core';
import type { Move } from '../../cube/move.ts';
import { format } from '../../notation/format.ts';
import { GAME_TEXT, SHELL_TEXT } from '../../text/en/shell.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Phrase } from '../messages.ts';
import type { Stop, Time } from '../ports.ts';
import type { Change } from './change.ts';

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
    const [first] = this.burst;
    const position = first.type === 'stepped' ? { at: cursor, all: recording.length } : undefined;
    const phrase = first.type === 'opened' ? openingPhrase(first.by) : movesPhrase(this.burst, position);
    this.burst = [];
    this.sentence.value = { number: this.sentence.value.number + 1, phrase };
  }
}

function openingPhrase(by: Extract<Change, { type: 'opened' }>['by']): Phrase {
  return (language) => {
    const { wasReset, wentBack } = SHELL_TEXT[language];
    return { scramble: GAME_TEXT[language].scrambled, reset: wasReset, history: wentBack, handover: '' }[by];
  };
}

/** The phrase holds only a count and a short text, so that a long burst is not kept in memory. */
function movesPhrase(burst: readonly Change[], position?: { at: number; all: number }): Phrase {
  const moves = burst.flatMap((change): readonly Move[] => (change.type === 'opened' ? [] : change.moves));
  const count = moves.length;
  const notation = format(moves.slice(0, MOST_SPOKEN_MOVES));
  return (language) => {
    const text = SHELL_TEXT[language];
    const spoken = count > MOST_SPOKEN_MOVES ? text.manyMoves(count) : notation.replaceAll("'", text.prime);
    return position ? `${spoken}. ${text.position(position.at, position.all)}` : spoken;
  };
}
