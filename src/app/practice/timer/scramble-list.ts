import { computed, type Signal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Move } from '../../../cube/move.ts';
import { failure, type Result, success } from '../../../cube/result.ts';
import type { NotationError } from '../../../notation/errors.ts';
import { format } from '../../../notation/format.ts';
import { movesOf, parse } from '../../../notation/parse.ts';
import type { Needs } from '../../context.ts';
import { Latest } from '../../latest.ts';
import type { Stored } from '../../settings/stored.ts';

const SCRAMBLE = v.pipe(
  v.string(),
  v.check((text) => parse(text).ok),
);
const STORED_SCRAMBLES = v.object({
  version: v.literal(1),
  /** Empty while a new one is on its way. */
  scramble: SCRAMBLE,
  earlier: v.optional(v.array(SCRAMBLE), []),
  later: v.optional(v.array(SCRAMBLE), []),
});
type Scrambles = v.InferOutput<typeof STORED_SCRAMBLES>;

export type PasteError =
  | { code: 'none' | 'too-many' }
  | { code: 'too-long'; line: number }
  | { code: 'notation'; text: string; error: NotationError };

export const MOST_PASTED = 1000;
export const LONGEST_SCRAMBLE = 100;
const MOST_EARLIER = 50;
/** The number before each scramble of a list. */
const NUMBERING = /^[ \t]*\d+[.):][ \t]/gm;

/** The real cube's scramble, with those before it and any that wait. The cube may be scrambled already, so it is kept. */
export class ScrambleList {
  readonly state: Signal<Scrambles>;
  readonly moves = computed(() =>
    this.state.value.scramble ? movesOf(this.state.value.scramble) : undefined,
  );
  private readonly stored: Stored<Scrambles>;
  private readonly latest = new Latest();

  constructor(private readonly needs: Needs<'scrambles' | 'stored' | 'privateStorage'>) {
    const read = (data: unknown): Scrambles => v.parse(STORED_SCRAMBLES, data);
    this.stored = needs.stored('cubist.scramble', read, needs.privateStorage);
    this.state = signal(this.stored.load() ?? read({ version: 1, scramble: '' }));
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
      this.keep({
        scramble: last,
        earlier: earlier.slice(0, -1),
        later: [scramble, ...later].filter(Boolean),
      });
  }

  /** They take the place of any that were waiting. */
  use([first, ...later]: readonly (readonly Move[])[]): void {
    this.show(format(first), later.map(format));
  }

  /** One scramble a line, numbered or not. */
  paste(pasted: string): PasteError | undefined {
    const read = readScrambles(pasted.replace(NUMBERING, (number) => ' '.repeat(number.length)));
    if (read.ok) this.use(read.value);
    return read.ok ? undefined : read.error;
  }

  private show(scramble: string, later: string[]): void {
    const { earlier, scramble: left } = this.state.value;
    this.keep({ scramble, later, earlier: [...earlier, left].filter(Boolean).slice(-MOST_EARLIER) });
  }

  private keep(scrambles: Omit<Scrambles, 'version'>): void {
    this.latest.drop();
    this.state.value = { version: 1, ...scrambles };
    this.stored.save(this.state.value);
  }
}

function readScrambles(text: string): Result<(readonly Move[])[], PasteError> {
  const lines = text.split('\n');
  const scrambles: (readonly Move[])[] = [];
  if (lines.filter((line) => line.trim()).length > MOST_PASTED) return failure({ code: 'too-many' });
  for (const [at, line] of lines.entries()) {
    // The empty lines before it make the message name its own line.
    const placed = line.trim() && '\n'.repeat(at) + line;
    const read = parse(placed);
    if (!read.ok) return failure({ code: 'notation', text: placed, error: read.error });
    if (read.value.moves.length > LONGEST_SCRAMBLE) return failure({ code: 'too-long', line: at + 1 });
    if (read.value.moves.length > 0) scrambles.push(read.value.moves);
  }
  return scrambles.length > 0 ? success(scrambles) : failure({ code: 'none' });
}
