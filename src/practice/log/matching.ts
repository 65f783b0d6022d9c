// Which of a file's solves are here already. A time alone never says so, since times repeat.
import type { Solve } from '../solve.ts';
import type { Session, StoredSolve } from './log.ts';

type Facts = Pick<Solve, 'id' | 'at' | 'ms' | 'firstMs' | 'scramble'>;

/** Beside the time, what two records of one solve share, the surest first. It is empty where a solve lacks it. */
const EVIDENCE: readonly ((solve: Facts) => string)[] = [
  // Earlier releases made an undated solve's id from its time.
  ({ id }) => (id.startsWith('0:') ? '' : id),
  (solve) => minuteOf(solve) && `${minuteOf(solve)} ${scrambleOf(solve)}`,
  minuteOf,
  scrambleOf,
];

/** So many equal times in a row are no chance, even among 100,000. */
const SURE_RUN = 5;
/** The same, where they are a whole list or a whole session. */
const SHORT_RUN = 3;
/** It keeps a list that repeats itself from taking quadratic time. */
const MOST_STARTS = 20;

interface Place {
  readonly solves: readonly StoredSolve[];
  readonly at: number;
}

/** Pairs solves of the lists with solves of the sessions, each at most once. */
export function pairsOf(
  lists: readonly (readonly Solve[])[],
  sessions: readonly Session[],
): ReadonlyMap<Solve, StoredSolve> {
  const pairing = new Pairing(lists.flat(), sessions);
  for (const evidence of EVIDENCE) pairing.pairBy(evidence);
  if (pairing.lacksEvidence) {
    const starts = startsIn(sessions);
    for (const list of lists) pairing.pairRuns(list, starts);
  }
  return pairing.pairs;
}

class Pairing {
  readonly pairs = new Map<Solve, StoredSolve>();
  private readonly theirs: Set<Solve>;
  private readonly ours: Set<StoredSolve>;

  constructor(solves: readonly Solve[], sessions: readonly Session[]) {
    this.theirs = new Set(solves);
    this.ours = new Set(sessions.flatMap((session) => session.solves));
  }

  get lacksEvidence(): boolean {
    return this.isOpen && [...this.theirs, ...this.ours].some(({ at, scramble }) => !at || !scramble);
  }

  private get isOpen(): boolean {
    return this.theirs.size > 0 && this.ours.size > 0;
  }

  pairBy(evidence: (solve: Facts) => string): void {
    if (!this.isOpen) return;
    const keysOf = (solve: Facts): string[] => {
      const shared = evidence(solve);
      return shared ? timesOf(solve).map((time) => `${time} ${shared}`) : [];
    };
    const byKey = indexOf(this.ours, keysOf);
    for (const solve of this.theirs) {
      const fits = (own: StoredSolve): boolean => this.fits(solve, own);
      const [own] = keysOf(solve).flatMap((key) => byKey.get(key)?.find(fits) ?? []);
      if (own) this.pair(solve, own);
    }
  }

  pairRuns(list: readonly Solve[], starts: ReadonlyMap<string, Place[]>): void {
    for (const [from, solve] of list.entries()) {
      const places = this.theirs.has(solve) ? (starts.get(openingOf(list, from)) ?? []) : [];
      const run = places.map((place) => this.runAt(list, from, place)).find(({ length }) => length > 0);
      run?.forEach((own, offset) => this.pair(list[from + offset], own));
    }
  }

  /** The solves from a place on that agree with the list, or none if they are too few to be sure. */
  private runAt(list: readonly Solve[], from: number, { solves, at }: Place): StoredSolve[] {
    const most = Math.min(list.length - from, solves.length - at);
    let length = 0;
    while (length < most && this.fits(list[from + length], solves[at + length])) length++;
    const [shorter, longer] = [list.length, solves.length].sort((a, b) => a - b);
    const enough = Math.min(SURE_RUN, Math.max(SHORT_RUN, shorter), longer);
    return length >= enough ? solves.slice(at, at + length) : [];
  }

  private fits(solve: Solve, own: StoredSolve): boolean {
    if (this.pairs.has(solve)) return this.pairs.get(solve) === own;
    return this.ours.has(own) && agree(solve, own);
  }

  private pair(solve: Solve, own: StoredSolve): void {
    this.pairs.set(solve, own);
    this.theirs.delete(solve);
    this.ours.delete(own);
  }
}

/** They share a time, and differ in nothing that both have. */
function agree(a: Facts, b: Facts): boolean {
  return (
    timesOf(a).some((time) => timesOf(b).includes(time)) &&
    [minuteOf, scrambleOf].every((fact) => !fact(a) || !fact(b) || fact(a) === fact(b))
  );
}

/** In hundredths, which every format keeps. A file may still have the time from before a correction. */
function timesOf({ ms, firstMs }: Facts): number[] {
  return (firstMs === undefined ? [ms] : [ms, firstMs]).map((time) => Math.floor(time / 10));
}

/** A spreadsheet drops the seconds. */
function minuteOf({ at }: Facts): string {
  return at > 0 ? String(Math.floor(at / 60_000)) : '';
}

/** Timers differ in spacing, and in `R2'`. */
function scrambleOf({ scramble }: Facts): string {
  return scramble.replace(/\s+|(?<=2)'/g, '');
}

function openingOf(solves: readonly Facts[], from: number): string {
  return solves
    .slice(from, from + SHORT_RUN)
    .map((solve) => timesOf(solve)[0])
    .join();
}

function startsIn(sessions: readonly Session[]): Map<string, Place[]> {
  const places = sessions.flatMap(({ solves }) => solves.map((_, at) => ({ solves, at })));
  return indexOf(places, ({ solves, at }) => [openingOf(solves, at)], MOST_STARTS);
}

function indexOf<Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => string[],
  most = Infinity,
): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  const add = (key: string, item: Item): void => {
    const known = index.get(key);
    if (!known) index.set(key, [item]);
    else if (known.length < most) known.push(item);
  };
  for (const item of items) for (const key of keysOf(item)) add(key, item);
  return index;
}
