// The ways in which six pictures can lie on a cube: 30 orders of the faces, and four turns of each.
import { CORNERS, EDGES, type Slot, turnsOf } from '../../cube/pieces.ts';
import { COLOURS } from '../../cube/scheme.ts';
import type { Costs } from './colour-model.ts';
import { CENTRE, FACE_TURNS, faceAt, turnsOfFace } from '../face-turns.ts';
import { indexOfLeast, permutations, range, sum } from '../../cube/numbers.ts';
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
interface FaceOrder {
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

/** Ties go to a standard colour scheme, then to pictures in the order URFDLB, then to upright ones. */
const SCHEME_COST: Record<SchemeKind, number> = { western: 0, japanese: 3, mirrored: 3.5, other: 4 };
const REORDERED_COST = 2.5;
const TURNED_FACE_COST = 0.4;
const MOST_LAYOUTS = 600;
/** A layout whose bound is this far over the lowest is not worth trying. */
const BOUND_MARGIN = 40;
const MOST_NAMINGS = 3;
/** Centres are tried under other colours only where that costs less than this. */
const NAMING_MARGIN = 12;
/** A sticker's colour is clear when every other costs this much more. */
const CLEAR_MARGIN = 6;

/** The six faces' turns are one number, with two bits for each. */
const TURN_COMBINATIONS = 4 ** 6;
const turnOf = (turns: number, face: number): number => (turns >> (2 * face)) & 3;
const faceOfPlace = (place: number): number => Math.floor(place / 9);

/** The most promising, best first. Each sticker's cheapest colour must cost nothing. */
export function* promisingLayouts(costs: Costs): Generator<Layout> {
  const orders = centreNamings(costs).flatMap((naming) => ordersOf(naming, costs));
  const bounds = new Float32Array(orders.length * TURN_COMBINATIONS);
  orders.forEach((order, at) => bounds.set(boundsOf(order, costs), at * TURN_COMBINATIONS));
  for (const at of indexesOfLowest(bounds))
    yield layoutOf(orders[Math.floor(at / TURN_COMBINATIONS)], at % TURN_COMBINATIONS, bounds[at]);
}

function indexesOfLowest(bounds: Float32Array): number[] {
  const cut = bounds.reduce((least, bound) => Math.min(least, bound)) + BOUND_MARGIN;
  const lowest: number[] = [];
  for (let at = 0; at < bounds.length; at++) if (bounds[at] < cut) lowest.push(at);
  return lowest.sort((a, b) => bounds[a] - bounds[b]).slice(0, MOST_LAYOUTS);
}

function layoutOf(order: FaceOrder, turns: number, bound: number): Layout {
  const stickers = order.pictures.flatMap((picture, face) =>
    FACE_TURNS[turnOf(turns, face)].map((sticker) => 9 * picture + sticker),
  );
  return { scheme: order.scheme, stickers, ownCost: ownCostOf(order, turns), bound };
}

function ownCostOf(order: FaceOrder, turns: number): number {
  if (!order.isAsGiven) return order.cost;
  return order.cost + TURNED_FACE_COST * order.pictures.filter((_, face) => turnOf(turns, face) > 0).length;
}

function namingCost(naming: readonly number[], costs: Costs): number {
  return sum(naming.map((colour, picture) => costs[9 * picture + CENTRE][colour]));
}

function centreNamings(costs: Costs): number[][] {
  const all = permutations(range(6)).map((naming) => ({ naming, cost: namingCost(naming, costs) }));
  const reach = Math.min(...all.map(({ cost }) => cost)) + NAMING_MARGIN;
  const near = all.filter(({ cost }) => cost < reach).sort((a, b) => a.cost - b.cost);
  return near.slice(0, MOST_NAMINGS).map(({ naming }) => naming);
}

// The first picture stays on top and the earliest of the sides on the right, as any cube can be held so.
function ordersOf(naming: readonly number[], costs: Costs): FaceOrder[] {
  const others = permutations([1, 2, 3, 4, 5]).filter(
    ([right, front, , left, back]) => right < Math.min(front, left, back),
  );
  return others.map((rest, at) => {
    const pictures = [0, ...rest];
    const scheme = pictures.map((picture) => naming[picture]);
    const isAsGiven = at === 0;
    const kind = kindOfScheme(scheme.map((colour) => COLOURS[colour]));
    const priorCost = SCHEME_COST[kind] + (isAsGiven ? 0 : REORDERED_COST);
    return { pictures, scheme, isAsGiven, cost: namingCost(naming, costs) + priorCost };
  });
}

function boundsOf(order: FaceOrder, costs: Costs): Float32Array {
  const needless = sum(
    order.pictures.map((picture, face) => needlessTurns(faceAt(costs, picture)) << (2 * face)),
  );
  const bounds = new Float32Array(TURN_COMBINATIONS).map((_, turns) =>
    turns & needless ? Infinity : ownCostOf(order, turns),
  );
  for (const { mask, least } of [CORNERS, EDGES].flatMap((slots) => slotTables(slots, order, costs)))
    for (let turns = 0; turns < TURN_COMBINATIONS; turns++) bounds[turns] += least[turns & mask];
  return bounds;
}

function slotTables(slots: readonly Slot[], order: FaceOrder, costs: Costs): SlotTable[] {
  const pieces = slots.flatMap(turnsOf).map((piece) => piece.map((home) => order.scheme[faceOfPlace(home)]));
  return slots.map((slot) => slotTable(slot, pieces, order, costs));
}

function slotTable(
  slot: Slot,
  pieces: readonly (readonly number[])[],
  order: FaceOrder,
  costs: Costs,
): SlotTable {
  const faces = slot.map(faceOfPlace);
  const mask = sum(faces.map((face) => 3 << (2 * face)));
  const least = new Float32Array(mask + 1);
  for (let combination = 0; combination < 4 ** slot.length; combination++) {
    const sides = faces.map(
      (face, side) => costs[9 * order.pictures[face] + FACE_TURNS[turnOf(combination, side)][slot[side] % 9]],
    );
    const turns = sum(faces.map((face, side) => turnOf(combination, side) << (2 * face)));
    least[turns] = leastCost(pieces, sides);
  }
  return { mask, least };
}

function leastCost(pieces: readonly (readonly number[])[], sides: Costs): number {
  let least = Infinity;
  for (const colours of pieces) {
    let cost = 0;
    for (let side = 0; side < sides.length; side++) cost += sides[side][colours[side]];
    least = Math.min(least, cost);
  }
  return least;
}

/** The bits of a face's turn that plainly change nothing. Without this, a nearly solved cube's ties crowd out the rest. */
function needlessTurns(face: Costs): number {
  if (face.some((row) => row.filter((cost) => cost < CLEAR_MARGIN).length > 1)) return 0;
  const [upright, quarter, half] = turnsOfFace(face.map(indexOfLeast)).map(String);
  if (upright === quarter) return 0b11;
  return upright === half ? 0b10 : 0;
}
