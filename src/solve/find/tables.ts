// The filters of the states near each goal. They are made when first needed, and deepened as searches get longer.
import { sum } from '../../cube/numbers.ts';
import type { Filter } from './job.ts';
import { sequenceCounts, type TurnSet } from './layers.ts';
import { type Shape, solvedStates, type Space, spaceOf } from './space.ts';

/** No search is longer. */
export const LONGEST_SOLUTION = 40;

/** With this many bits for each state, a filter lets about one further state in a hundred by. */
const BITS_WANTED = 12;
/** With fewer, it would let most of them by. */
const FEWEST_BITS = 4;
const MOST_TABLES = 64;

export class Table {
  readonly space: Space;
  /** There are none if they are too many. */
  readonly solved: readonly number[][] | undefined;
  /** How many sequences of turns there are of each length. */
  readonly counts: readonly number[];
  /** For each distance from 0, the states within it. */
  readonly filters: Filter[] = [];
  /** The states that searches have visited since it was last deepened. */
  visited = 0;

  constructor(
    shape: Shape,
    readonly set: TurnSet,
  ) {
    this.space = spaceOf(shape, set);
    this.solved = solvedStates(shape, this.space);
    this.counts = sequenceCounts(set, LONGEST_SOLUTION);
  }

  get bytes(): number {
    return sum(this.filters.map(({ byteLength }) => byteLength));
  }

  /** At most so many states go into the next filter. */
  get nextFilterSize(): number {
    return (this.solved?.length ?? Infinity) * sum(this.counts.slice(0, this.filters.length + 1));
  }

  /** How many turns a search of some length makes before any filter can tell it to go back. */
  blindDepth(length: number): number {
    return Math.min(length, Math.max(0, length + 1 - this.filters.length));
  }

  /** A deeper filter pays when making it costs no more than the searches that it would have shortened. */
  isWorthDeepening(length: number): boolean {
    return (
      this.filters.length < length &&
      this.nextFilterSize <= this.visited + this.counts[this.blindDepth(length)]
    );
  }
}

/** Tables for any goals and layers, within a limit of memory. Those that were used longest ago make room. */
export class TableStore {
  private readonly tables = new Map<string, Table>();

  /** Threads can work on shared tables together. */
  constructor(
    private readonly mostBytes: number,
    readonly isShared = false,
  ) {}

  tableFor(shape: Shape, set: TurnSet): Table {
    const key = JSON.stringify([set.key, shape]);
    const table = this.tables.get(key) ?? new Table(shape, set);
    this.tables.delete(key);
    this.tables.set(key, table);
    if (this.tables.size > MOST_TABLES) this.tables.delete([...this.tables.keys()][0]);
    return table;
  }

  /** An empty filter for one of the tables in use, unless there is no room for it. */
  newFilter(table: Table, inUse: readonly Table[]): Filter | undefined {
    const share = this.mostBytes / new Set(inUse).size - table.bytes;
    const wanted = 2 ** Math.ceil(Math.log2((table.nextFilterSize * BITS_WANTED) / 8));
    const bytes = Math.min(Math.max(wanted, 4), 2 ** Math.floor(Math.log2(share)));
    if (!(8 * bytes >= FEWEST_BITS * table.nextFilterSize)) return undefined;
    this.makeRoom(bytes, inUse);
    return new Int32Array(this.isShared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes));
  }

  private makeRoom(bytes: number, inUse: readonly Table[]): void {
    let excess = bytes + sum([...this.tables.values()].map((table) => table.bytes)) - this.mostBytes;
    for (const [key, table] of this.tables) {
      if (excess <= 0 || inUse.includes(table)) continue;
      excess -= table.bytes;
      this.tables.delete(key);
    }
  }
}
