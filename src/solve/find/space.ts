// A pattern and some turns as flat tables, which a thread can search with nothing else.
import type { Cube } from '../../cube/cube.ts';
import { range } from '../../cube/numbers.ts';
import { placesOf } from '../../cube/orientation.ts';
import { seededRandom } from '../random.ts';
import type { Permutation } from './group.ts';
import type { TurnSet } from './layers.ts';
import { Reach } from './reach.ts';
import { type Ending, type Pattern, slotAt } from './target.ts';

/**
 * Stickers that may end in the same places are of one kind, and are not told apart. A state has a row for each sticker,
 * which stands for its kind and its place. Rows are multiples of the number of turns, so that a turn can be added.
 */
export interface Space {
  readonly turnCount: number;
  readonly followers: TurnSet['followers'];
  /** At a row plus a turn: the row after that turn, and its hash. A state's hash is the sum of its rows'. */
  readonly rowsAfter: Int32Array;
  readonly hashesAfter: Int32Array;
  /** At a row: its own hash; and for each ending, 1 if the row is allowed. */
  readonly hashes: Int32Array;
  readonly endings: readonly Int32Array[];
}

/** What is left of a pattern for one cube, without the stickers that cannot move and the endings that cannot be met. */
export interface Shape {
  /** For each sticker, its kind. They are in order. */
  readonly kinds: readonly number[];
  /** For each ending, the places of each kind. */
  readonly endings: readonly Ending[];
}

/** With more solved states than this, a table of their neighbours would be too shallow to help. */
const MOST_SOLVED_STATES = 200_000;

/** With the place of each of its stickers on the cube. There is none if no ending can be met. */
export function shapeOf(
  pattern: Pattern,
  cube: Cube,
  reach: Reach,
): { shape: Shape; places: number[] } | undefined {
  const now = placesOf(cube);
  const places = pattern.stickers.map((sticker) => now[sticker]);
  const endings = pattern.endings.filter((ending) =>
    reach.canDoEach(places.map((from, at) => ({ from, to: ending[at] }))),
  );
  if (endings.length === 0) return undefined;
  const moving = movingStickers(places, endings, reach);
  const firsts = moving.filter(({ key }, at) => key !== moving[at - 1]?.key);
  const shape = {
    kinds: moving.map(({ key }) => firsts.findIndex((first) => first.key === key)),
    endings: endings.map((_, ending) => firsts.map(({ allowed }) => allowed[ending])),
  };
  return { shape, places: moving.map(({ place }) => place) };
}

/** A sticker that can move, with the places that each ending allows it. The key is equal for those of one kind. */
interface Moving {
  readonly place: number;
  readonly allowed: Ending;
  readonly key: string;
}

/** Those with the fewest places come first, so that solved states are listed with few dead ends. */
function movingStickers(places: readonly number[], endings: readonly Ending[], reach: Reach): Moving[] {
  const canMove = (place: number): boolean => reach.orbits[place].size > 1;
  const moving = places.flatMap((place, at) => {
    const allowed = endings.map((ending) => ending[at].filter(canMove));
    return canMove(place) ? { place, allowed, key: allowed.join(';') } : [];
  });
  return moving.sort((a, b) => a.allowed[0].length - b.allowed[0].length || (a.key < b.key ? -1 : 1));
}

export function spaceOf({ endings }: Shape, set: TurnSet): Space {
  const { destinations } = Reach.of(set);
  const turnCount = set.turns.length;
  const rows = range(54 * endings[0].length).map((row) => ({ kind: Math.floor(row / 54), place: row % 54 }));
  const forEachTurn = (valueOf: (row: (typeof rows)[number], turn: Permutation) => number): Int32Array =>
    Int32Array.from(rows.flatMap((row) => destinations.map((turn) => valueOf(row, turn))));
  const random = seededRandom(1);
  const hashes = forEachTurn((_, turn) => (turn === destinations[0] ? random(2 ** 32) : 0));
  const rowsAfter = forEachTurn(({ kind, place }, turn) => turnCount * (54 * kind + turn[place]));
  return {
    turnCount,
    followers: set.followers,
    rowsAfter,
    hashesAfter: rowsAfter.map((row) => hashes[row]),
    hashes,
    endings: endings.map((ending) => forEachTurn(({ kind, place }) => Number(ending[kind].includes(place)))),
  };
}

export function stateOf({ kinds }: Shape, { turnCount }: Space, places: readonly number[]): number[] {
  return places.map((place, at) => turnCount * (54 * kinds[at] + place));
}

/** Every state that meets an ending, or nothing if there are too many. */
export function solvedStates(shape: Shape, space: Space): number[][] | undefined {
  const states: number[][] = [];
  const all = shape.endings.map((ending) => placements(shape.kinds, ending, []));
  for (const places of chained(all)) {
    if (states.push(stateOf(shape, space, places)) > MOST_SOLVED_STATES) return undefined;
  }
  return states;
}

function* chained<Item>(lists: readonly Iterable<Item>[]): Generator<Item> {
  for (const list of lists) yield* list;
}

/** No two pieces share a slot, and those of one kind take their places in order. */
function* placements(
  kinds: readonly number[],
  ending: Ending,
  taken: readonly number[],
): Generator<readonly number[]> {
  const at = taken.length;
  if (at === kinds.length) return yield taken;
  const least = kinds[at - 1] === kinds[at] ? taken[at - 1] : -1;
  const isFree = (place: number): boolean =>
    place > least && !slotAt(place).some((side) => taken.includes(side));
  for (const place of ending[kinds[at]].filter(isFree)) yield* placements(kinds, ending, [...taken, place]);
}
