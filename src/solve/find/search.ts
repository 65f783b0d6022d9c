// Finding every way to a target, a length at a time. The search walks out from the cube, and meets the filters of
// the states round the goal half way. It only says what work there is; `run.ts` has it done, on any number of threads.
import { apply, type Cube } from '../../cube/cube.ts';
import { AUFS, type Move } from '../../cube/move.ts';
import { sum } from '../../cube/numbers.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import type { Filter, Job } from './job.ts';
import { sequencesOf, type TurnSet } from './layers.ts';
import { type Obstacle, Reach } from './reach.ts';
import { type Found, hasAufInside, passesThrough, ranked } from './solutions.ts';
import { shapeOf, stateOf } from './space.ts';
import { LONGEST_SOLUTION, type Table, type TableStore } from './tables.ts';
import { meets, type Target, upToAuf } from './target.ts';

export interface Query {
  /** Its stickers are numbered by the places where they belong. */
  readonly cube: Cube;
  readonly target: Target;
  readonly layers: TurnSet;
  /** Turns of the top before and after are free. */
  readonly auf?: boolean;
  /** 1 by default. With `all`, every shortest solution, or every one up to `maxLength`. */
  readonly count?: number | 'all';
  readonly maxLength?: number;
  /** Someone else stops the search, so no length is refused for the time that it would take. */
  readonly isTimed?: boolean;
}

export interface Findings {
  readonly solutions: readonly Found[];
  /** It is false if the list was cut short. */
  readonly complete: boolean;
  /** Every length under this one has been searched. */
  readonly searchedBelow: number;
}

export type FindError =
  | { code: 'unreachable'; obstacle: Obstacle }
  | { code: 'too-large'; searchedBelow: number };

/** Jobs that may be done in any order, and must all be done before the next round. */
export interface Round {
  readonly jobs: IterableIterator<Job>;
  readonly jobCount: number;
  /** About how many states they visit in all. */
  readonly size: number;
  /** Takes a job's result. */
  readonly take?: (paths: readonly number[][]) => void;
}

/** One cube to walk from, towards one pattern. */
interface Origin {
  readonly before: readonly Move[];
  readonly table: Table;
  readonly state: readonly number[];
}

const MOST_SOLUTIONS = 100_000;
const MANY_SOLUTIONS = 500;
/** A job is over within a fraction of a second, so a search can stop between two. */
const JOB_SIZE = 2_000_000;
/** About half a minute's work for one thread. */
const LARGEST_ROUND = 600_000_000;

export class Search {
  /** The length that is being searched. */
  length = 0;
  readonly solutions: Found[] = [];
  private readonly aufs: readonly (readonly Move[])[];
  private readonly target: Target;
  private pending: Pick<Found, 'before' | 'moves'>[] = [];
  private end: 'complete' | FindError | undefined;

  constructor(
    private readonly query: Query,
    private readonly store: TableStore,
  ) {
    this.aufs = query.auf ? AUFS : [[]];
    this.target = query.auf ? upToAuf(query.target) : query.target;
  }

  *rounds(): Generator<Round> {
    const cubes = this.aufs.map((auf) => apply(this.query.cube, auf));
    const obstacle = Reach.of(this.query.layers).obstacleTo(this.target, cubes);
    if (obstacle) this.end = { code: 'unreachable', obstacle };
    const origins = obstacle ? [] : cubes.flatMap((cube, at) => this.originsOf(cube, this.aufs[at]));
    while (!this.end) {
      for (const { table } of origins) yield* this.deepen(table, origins);
      if (this.isTooLarge(origins)) break;
      for (const origin of origins) yield this.searchRound(origin);
      this.finishLength(origins[0].table);
    }
    this.end ??= { code: 'too-large', searchedBelow: this.length };
  }

  /** It may be asked at any time. Solutions that have been found are given, whatever has stopped the search. */
  result(): Result<Findings, FindError> {
    const { end, solutions, length } = this;
    this.listPending();
    if (typeof end === 'object' && solutions.length === 0) return failure(end);
    const complete = end === 'complete' || solutions.length === this.query.count;
    return success({ solutions, complete, searchedBelow: length });
  }

  private get room(): number {
    return MOST_SOLUTIONS - this.solutions.length - this.pending.length;
  }

  private originsOf(cube: Cube, before: readonly Move[]): Origin[] {
    const { layers } = this.query;
    return this.target.flatMap((pattern) => {
      const found = shapeOf(pattern, cube, Reach.of(layers));
      if (!found) return [];
      const table = this.store.tableFor(found.shape, layers);
      const state = stateOf(found.shape, table.space, found.places);
      return table.solved?.length === 0 ? [] : { before, table, state };
    });
  }

  private *deepen(table: Table, origins: readonly Origin[]): Generator<Round> {
    while (table.isWorthDeepening(this.length)) {
      const fill = this.store.newFilter(
        table,
        origins.map((origin) => origin.table),
      );
      const depth = table.filters.length;
      if (!fill) return;
      yield fillRound(table, { fill, isShared: this.store.isShared });
      table.filters[depth] = fill;
      table.visited = 0;
    }
  }

  private isTooLarge(origins: readonly Origin[]): boolean {
    if (this.length > LONGEST_SOLUTION || this.room <= 0) return true;
    const size = sum(origins.map(({ table }) => table.counts[table.blindDepth(this.length)]));
    return !this.query.isTimed && size > LARGEST_ROUND;
  }

  private searchRound({ before, table, state }: Origin): Round {
    const { space, set, filters, counts } = table;
    const size = counts[table.blindDepth(this.length)];
    const split = this.splitFor(table, size);
    const jobFor = (prefix: number[]): Job | undefined =>
      this.room > 0
        ? { space, states: [state], prefix, depth: this.length - split, filters, most: this.room }
        : undefined;
    const take: Round['take'] = (paths) => {
      for (const path of paths)
        this.consider(
          before,
          path.map((turn) => set.turns[turn]),
        );
    };
    table.visited += size;
    return { jobs: jobsFor(sequencesOf(set, split), jobFor), jobCount: counts[split], size, take };
  }

  /** How many first turns set a round's jobs apart. Where solutions are many, listing them is most of the work. */
  private splitFor({ counts }: Table, size: number): number {
    const fewest = this.solutions.length > MANY_SOLUTIONS ? 2 : 0;
    return counts.findIndex((count, turns) => turns >= fewest && (size / count <= JOB_SIZE || size === 0));
  }

  /** Nothing can pass through the goal while no shorter solution is known. */
  private consider(before: readonly Move[], moves: readonly Move[]): void {
    const { cube, auf } = this.query;
    const isShortest = this.solutions.length === 0;
    if (
      isShortest ||
      !((auf && hasAufInside(moves)) || passesThrough(this.target, apply(cube, before), moves))
    )
      this.pending.push({ before, moves });
  }

  private finishLength({ counts }: Table): void {
    const { count = 1, maxLength } = this.query;
    if (this.room <= 0) return;
    this.listPending();
    const found = this.solutions.length;
    const hasEnough = count === 'all' ? found > 0 && maxLength === undefined : found >= count;
    // Any other solution of a cube that is at its goal already would pass through that goal.
    const hasNoMore = (found > 0 && this.length === 0) || counts[this.length + 1] === 0;
    if (hasEnough || hasNoMore || this.length === maxLength) this.end = 'complete';
    this.length++;
  }

  private listPending(): void {
    const { cube, target, auf, count = 1 } = this.query;
    const wanted = Math.min(count === 'all' ? Infinity : count, MOST_SOLUTIONS) - this.solutions.length;
    for (const { before, moves } of ranked(this.pending).slice(0, wanted)) {
      const after = auf && AUFS.find((last) => meets(target, apply(cube, [...before, ...moves, ...last])));
      this.solutions.push({ before, moves, after: after || [] });
    }
    this.pending = [];
  }
}

/** One job has the states that are nearer than the prefixes of the others. */
function fillRound(table: Table, filter: { fill: Filter; isShared: boolean }): Round {
  const { space, set, counts, solved: states = [], nextFilterSize: size } = table;
  const depth = table.filters.length;
  const split = counts.findIndex((count, turns) => size / count <= JOB_SIZE || turns === depth);
  const jobFor = (prefix: number[]): Job => ({ space, states, prefix, depth: depth - split, ...filter });
  function* jobs(): Generator<Job> {
    if (split > 0) yield { ...jobFor([]), depth: split - 1 };
    yield* jobsFor(sequencesOf(set, split), jobFor);
  }
  return { jobs: jobs(), jobCount: counts[split] + Math.sign(split), size };
}

function* jobsFor(
  prefixes: Iterable<number[]>,
  jobFor: (prefix: number[]) => Job | undefined,
): Generator<Job> {
  for (const prefix of prefixes) {
    const job = jobFor(prefix);
    if (!job) return;
    yield job;
  }
}
