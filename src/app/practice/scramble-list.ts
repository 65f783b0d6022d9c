import { computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { apply, SOLVED } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import { colours, SCHEMES } from '../../cube/scheme.ts';
import { format } from '../../notation/format.ts';
import { movesOf, parse } from '../../notation/parse.ts';
import { PRACTICE_TEXT } from '../../text/en/practice.ts';
import { notationMessage } from '../../text/errors.ts';
import type { Needs } from '../context.ts';
import { LatestRequest } from '../latest-request.ts';
import type { Phrase } from '../messages.ts';
import type { WorkPart, Summary } from '../storage/work-part.ts';

const SCRAMBLE = v.pipe(
  v.string(),
  v.check((text) => parse(text).ok),
);
export const STORED_SCRAMBLES = v.object({
  version: v.literal(1),
  /** Empty while a new one is on its way. */
  scramble: SCRAMBLE,
  earlier: v.optional(v.array(SCRAMBLE), []),
  later: v.optional(v.array(SCRAMBLE), []),
});
type Scrambles = v.InferOutput<typeof STORED_SCRAMBLES>;

const MOST_PASTED = 1000;
const LONGEST_SCRAMBLE = 100;
const MOST_EARLIER = 50;
/** The number before each scramble of a list. */
const NUMBERING = /^[ \t]*\d+[.):][ \t]/gm;

/** The real cube's scramble, with those before it and any that wait. The cube may be scrambled already, so it is kept. */
export class ScrambleList {
  readonly state = signal<Scrambles>({ version: 1, scramble: '', earlier: [], later: [] });
  readonly moves = computed(() =>
    this.state.value.scramble ? movesOf(this.state.value.scramble) : undefined,
  );

  private readonly latest = new LatestRequest();

  /** `beforeReplacing` is called when the person's own scrambles are about to give way to others. */
  constructor(
    private readonly needs: Needs<'scrambles'>,
    private readonly beforeReplacing: () => void,
  ) {}

  get part(): WorkPart<Scrambles> {
    return {
      read: (data) => v.parse(STORED_SCRAMBLES, data),
      open: (scrambles) => this.set(scrambles),
      save: () => this.state.value,
      summarise: summaryOf,
    };
  }

  async next(): Promise<void> {
    const [first = '', ...later] = this.state.value.later;
    this.show(first, later);
    if (first) return;
    const isLatest = this.latest.ask();
    const scramble = this.needs.scrambles.take('random-state');
    const moves = scramble instanceof Promise ? await scramble : scramble;
    if (isLatest()) this.show(format(moves), later);
  }

  previous(): void {
    const { scramble, earlier, later } = this.state.value;
    const last = earlier.at(-1);
    if (last)
      this.set({
        scramble: last,
        earlier: earlier.slice(0, -1),
        later: [scramble, ...later].filter(Boolean),
      });
  }

  /** They take the place of any that were waiting. */
  use([first, ...later]: readonly (readonly Move[])[]): void {
    this.beforeReplacing();
    this.show(format(first), later.map(format));
  }

  /** One scramble a line, numbered or not. Gives the reason where the text is refused. */
  paste(pasted: string): Phrase | undefined {
    const read = readScrambles(pasted.replace(NUMBERING, (number) => ' '.repeat(number.length)));
    if (read.ok) this.use(read.value);
    return read.ok ? undefined : read.error;
  }

  private show(scramble: string, later: string[]): void {
    const { earlier, scramble: left } = this.state.value;
    this.set({ scramble, later, earlier: [...earlier, left].filter(Boolean).slice(-MOST_EARLIER) });
  }

  private set(scrambles: Omit<Scrambles, 'version'>): void {
    this.latest.drop();
    this.state.value = { ...scrambles, version: 1 };
  }
}

/** A scramble that Cubist made is no loss, but a list that is waiting is the person's own. */
function summaryOf({ scramble, later }: Scrambles): Summary | undefined {
  if (later.length === 0) return undefined;
  return {
    title: (language) => PRACTICE_TEXT[language].scrambleList(later.length + 1),
    stickers: colours(apply(SOLVED, movesOf(scramble)), SCHEMES.wca),
  };
}

function readScrambles(text: string): Result<(readonly Move[])[], Phrase> {
  const lines = text.split('\n');
  const scrambles: (readonly Move[])[] = [];
  if (lines.filter((line) => line.trim()).length > MOST_PASTED)
    return refusal(({ tooMany }) => tooMany(MOST_PASTED));
  for (const [at, line] of lines.entries()) {
    // The empty lines before it make the message name its own line.
    const placed = line.trim() && '\n'.repeat(at) + line;
    const read = parse(placed);
    if (!read.ok) return failure((language) => notationMessage(placed, read.error, language));
    if (read.value.moves.length > LONGEST_SCRAMBLE)
      return refusal(({ tooLong }) => tooLong(at + 1, LONGEST_SCRAMBLE));
    if (read.value.moves.length > 0) scrambles.push(read.value.moves);
  }
  return scrambles.length > 0 ? success(scrambles) : refusal(({ none }) => none);
}

function refusal(words: (errors: typeof PRACTICE_TEXT.en.pasteErrors) => string): Result<never, Phrase> {
  return failure((language) => words(PRACTICE_TEXT[language].pasteErrors));
}
