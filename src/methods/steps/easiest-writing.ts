// Turns of faces do not tell how the cube was held: a face may have been the wide turn opposite, and two faces a slice.
// This takes the writing that is easiest to turn, as the cheapest path through the 24 holds.
import { layerAt, type Move, SLICE, WHOLE_CUBE } from '../../cube/move.ts';
import { range, sum } from '../../cube/numbers.ts';
import { costOf } from '../../solve/find/ease.ts';
import type { TurnSet } from '../../solve/find/layers.ts';
import type { HeldMove, Segment } from './as-held.ts';
import { complementOf, holdAfter, rotationsToAny, writtenIn } from './holds.ts';

export interface WritingOptions {
  /** The layers that the method usually turns in this step. */
  readonly usual: TurnSet;
  readonly mayRotate: boolean;
  /** The step is the first, so the cube may be picked up in any upright hold. */
  readonly isFirst: boolean;
}

/** The cheapest way found to a hold, as a list that runs backwards. */
interface Way {
  readonly cost: number;
  readonly hold: number;
  readonly moves: readonly Move[];
  readonly ms?: number;
  readonly before?: Way;
}

/** One way to write a turn in some hold, and the hold that it leaves. */
interface Spelling {
  readonly moves: readonly Move[];
  readonly hold: number;
  readonly cost: number;
}

// Costs are on the scale of `costOf`, where `R` is 1.
const SPIN_COST = 1.6;

const UPRIGHT_COST = 6;
/** Of equal first holds, the one that needs the fewest rotations is taken. */
const PICKING_UP_COST = 0.1;
/** A way that costs this much more than the best will not catch up. */
const PRUNE_MARGIN = 6.5;

const SPINS_OR_NONE = [0, 1, -1, 2].map((turns): Move[] =>
  turns ? [{ axis: 1, layers: WHOLE_CUBE, turns }] : [],
);
const spellings = new Map<TurnSet, Spelling[][][]>();

export function easiestWriting(
  { turns, startsIn, endsIn }: Segment,
  hold: number,
  options: WritingOptions,
): HeldMove[] {
  const first: Way = { cost: 0, hold, moves: [] };
  let ways = options.isFirst
    ? startsIn.map((start) => rotated(first, [start], PICKING_UP_COST, turns[0]?.ms))
    : [first];
  for (const turn of turns) ways = afterTurn(ways, turn, options);
  const [best] = ways
    .map((way) => rotated(way, endsIn, UPRIGHT_COST, way.ms))
    .sort((a, b) => a.cost - b.cost);
  return movesOfWay(best);
}

function afterTurn(ways: readonly Way[], { move, ms }: HeldMove, options: WritingOptions): Way[] {
  const byHold = spellingsOf(move, options);
  const cheapest = new CheapestWays();
  for (const before of ways) {
    for (const spelling of byHold[before.hold]) cheapest.offer(before, spelling, ms);
  }
  return cheapest.list();
}

/** The cheapest way to each hold, without those that are too far behind the best. */
class CheapestWays {
  private readonly ways: Way[] = [];
  private limit = Infinity;

  offer(before: Way, { moves, hold, cost: added }: Spelling, ms: number | undefined): void {
    const cost = before.cost + added;
    if (cost >= this.limit) return;
    let at = 0;
    while (at < this.ways.length && this.ways[at].hold !== hold) at++;
    if (at === this.ways.length || cost < this.ways[at].cost)
      this.ways[at] = { cost, hold, moves, ms, before };
    this.limit = Math.min(this.limit, cost + PRUNE_MARGIN);
  }

  list(): Way[] {
    return this.ways.filter(({ cost }) => cost < this.limit);
  }
}

/** For each hold. */
function spellingsOf(move: Move, { usual, mayRotate }: WritingOptions): Spelling[][] {
  const table = spellings.get(usual) ?? [];
  const spins = mayRotate ? SPINS_OR_NONE : SPINS_OR_NONE.slice(0, 1);
  const index = 96 * Number(mayRotate) + 32 * move.axis + 4 * move.layers + (move.turns & 3);
  table[index] ??= range(24).map((hold) => spins.flatMap((spin) => spellingsAfter(spin, hold, move, usual)));
  spellings.set(usual, table);
  return table[index];
}

function spellingsAfter(spin: readonly Move[], from: number, move: Move, usual: TurnSet): Spelling[] {
  const plain = writtenIn(spin.reduce(holdAfter, from), move);
  // A spin commutes with turns about the upright axis, so it waits for another.
  if (spin.length > 0 && plain.axis === 1) return [];
  const faces = [layerAt(1), layerAt(-1)].flatMap((layers) =>
    plain.layers & layers ? { ...plain, layers } : [],
  );
  const other = complementOf(plain);
  const isUsual = usual.turns.some(({ axis, layers }) => axis === other.axis && layers === other.layers);
  const isOrdinary = isUsual || (other.layers === SLICE && other.axis === 0);
  const spinCost = SPIN_COST * Math.abs(spin[0]?.turns ?? 0);
  return (isOrdinary ? [faces, [other]] : [faces]).map((turns) => ({
    moves: [...spin, ...turns],
    hold: [...spin, ...turns].reduce(holdAfter, from),
    cost: spinCost + sum(turns.map(costOf)),
  }));
}

function rotated(before: Way, upright: readonly number[], each: number, ms: number | undefined): Way {
  const moves = rotationsToAny(before.hold, upright);
  return {
    cost: before.cost + each * moves.length,
    hold: moves.reduce(holdAfter, before.hold),
    moves,
    ms,
    before,
  };
}

function movesOfWay(last: Way): HeldMove[] {
  const held: HeldMove[] = [];
  for (let way: Way | undefined = last; way; way = way.before) {
    const { moves, ms } = way;
    held.unshift(...moves.map((move) => ({ move, ms })));
  }
  return held;
}
