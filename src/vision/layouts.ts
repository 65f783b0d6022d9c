// The ways in which six pictures can lie on a cube: 30 orders of the faces, and four turns of each.
import { CORNERS, EDGES, type Slot, turnsOf } from '../cube/pieces.ts';
import { COLOURS } from '../cube/scheme.ts';
import type { Costs } from './colour-model.ts';
import { CENTRE, FACE_TURNS, faceAt, turnsOfFace } from './face-turns.ts';
import { indexOfLeast, permutations, range, sum } from './numbers.ts';
import { kindOfScheme, type SchemeKind } from './schemes.ts';

export interface Layout {
  /** For each face, the colour of its centre. */
  readonly scheme: readonly number[];
  /** For each place on the cube, the sticker as pictured. */
  readonly stickers: readonly number[];
  /** The cost of its centres, and of being less expected than other layouts. */
  readonly ownCost: number;
  /** No cube laid out so costs less: it lets every slot take the piece that suits it best. */
  readonly bound: number;
}

/** Which picture is on each face, and the colour that its centre is taken for. */
interface Order {
  readonly pictures: readonly number[];
  readonly scheme: readonly number[];
  readonly isAsGiven: boolean;
  readonly cost: number;
}

/** A slot's least cost for every turn of the faces that it touches, which `mask` picks from a number of turns. */
interface SlotTable {
  readonly mask: number;
  readonly least: Float32Array;
}

/** Pictures in the order URFDLB win a tie, and all the more when upright. Then the commoner scheme does. */
const TURNED_FACE_COST = 0.4;
const REORDERED_COST: Record<SchemeKind, number> = { western: 2.5, japanese: 3.5, mirrored: 4, other: 5 };
const MOST_LAYOUTS = 1000;
const MOST_NAMINGS = 3;
/** Centres are tried under other colours only where that costs less than this. */
const NAMING_REACH = 12;
/** A sticker's colour is plain when every other costs this much more. */
const PLAIN = 6;

/** The six faces' turns are one number, with two bits for each. */
const ALL_TURNS = range(4 ** 6);
const turnOf = (turns: number, face: number): number => (turns >> (2 * face)) & 3;
const faceOfPlace = (place: number): number => Math.floor(place / 9);

/** The most promising, best first. Each sticker's cheapest colour must cost nothing. */
export function promisingLayouts(costs: Costs): Layout[] {
  const orders = centreNamings(costs).flatMap((naming) => ordersOf(naming, costs));
  const bounds = orders.map((order) => boundsOf(order, costs));
  const cut = Float32Array.from(bounds.flat()).sort()[MOST_LAYOUTS];
  const promising = orders.flatMap((order, at) =>
    ALL_TURNS.filter((turns) => bounds[at][turns] < Infinity && Math.fround(bounds[at][turns]) <= cut).map(
      (turns) => ({ order, turns, bound: bounds[at][turns] }),
    ),
  );
  const best = promising.sort((a, b) => a.bound - b.bound).slice(0, MOST_LAYOUTS);
  return best.map(({ order, turns, bound }) => layoutOf(order, turns, bound));
}

function layoutOf(order: Order, turns: number, bound: number): Layout {
  const stickers = order.pictures.flatMap((picture, face) =>
    FACE_TURNS[turnOf(turns, face)].map((sticker) => 9 * picture + sticker),
  );
  return { scheme: order.scheme, stickers, ownCost: ownCostOf(order, turns), bound };
}

function ownCostOf({ cost, isAsGiven }: Order, turns: number): number {
  if (!isAsGiven) return cost;
  return cost + TURNED_FACE_COST * range(6).filter((face) => turnOf(turns, face) > 0).length;
}

function namingCost(naming: readonly number[], costs: Costs): number {
  return sum(naming.map((colour, picture) => costs[9 * picture + CENTRE][colour]));
}

function centreNamings(costs: Costs): number[][] {
  const ranked = permutations(range(6))
    .map((naming) => ({ naming, cost: namingCost(naming, costs) }))
    .sort((a, b) => a.cost - b.cost);
  const near = ranked.slice(0, MOST_NAMINGS).filter(({ cost }) => cost < ranked[0].cost + NAMING_REACH);
  return near.map(({ naming }) => naming);
}

// The first picture stays on top and the earliest of the sides on the right, as any cube can be held so.
function ordersOf(naming: readonly number[], costs: Costs): Order[] {
  const others = permutations([1, 2, 3, 4, 5]).filter(
    ([right, front, , left, back]) => right < Math.min(front, left, back),
  );
  return others.map((rest, at) => {
    const pictures = [0, ...rest];
    const scheme = pictures.map((picture) => naming[picture]);
    const isAsGiven = at === 0;
    const surprise = isAsGiven ? 0 : REORDERED_COST[kindOfScheme(scheme.map((colour) => COLOURS[colour]))];
    return { pictures, scheme, isAsGiven, cost: namingCost(naming, costs) + surprise };
  });
}

function boundsOf(order: Order, costs: Costs): number[] {
  const tables = [CORNERS, EDGES].flatMap((slots) => {
    const pieces = slots
      .flatMap(turnsOf)
      .map((piece) => piece.map((home) => order.scheme[faceOfPlace(home)]));
    return slots.map((slot) => slotTable(slot, pieces, order, costs));
  });
  const needless = sum(
    order.pictures.map((picture, face) => needlessTurns(faceAt(costs, picture)) << (2 * face)),
  );
  return ALL_TURNS.map((turns) =>
    turns & needless
      ? Infinity
      : tables.reduce((total, { mask, least }) => total + least[turns & mask], ownCostOf(order, turns)),
  );
}

function slotTable(
  slot: Slot,
  pieces: readonly (readonly number[])[],
  order: Order,
  costs: Costs,
): SlotTable {
  const faces = slot.map(faceOfPlace);
  const mask = sum(faces.map((face) => 3 << (2 * face)));
  const least = new Float32Array(mask + 1);
  for (const combination of range(4 ** slot.length)) {
    const sides = faces.map(
      (face, side) => costs[9 * order.pictures[face] + FACE_TURNS[turnOf(combination, side)][slot[side] % 9]],
    );
    const turns = sum(faces.map((face, side) => turnOf(combination, side) << (2 * face)));
    least[turns] = pieces.reduce((best, piece) => Math.min(best, pieceCost(piece, sides)), Infinity);
  }
  return { mask, least };
}

function pieceCost(colours: readonly number[], sides: Costs): number {
  return colours.reduce((total, colour, side) => total + sides[side][colour], 0);
}

/** The bits of a face's turn that plainly change nothing. Without this, a nearly solved cube's ties crowd out the rest. */
function needlessTurns(face: Costs): number {
  if (face.some((row) => row.filter((cost) => cost < PLAIN).length > 1)) return 0;
  const [upright, quarter, half] = turnsOfFace(face.map(indexOfLeast)).map(String);
  if (upright === quarter) return 0b11;
  return upright === half ? 0b10 : 0;
}
