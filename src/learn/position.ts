import { apply, type Cube } from '../cube/cube.ts';
import { faceTurn, invert, type Move, shortest, simplify, WHOLE_CUBE } from '../cube/move.ts';
import { byCentres, homesOn } from '../cube/orientation.ts';
import { CORNERS, EDGES, type Slot } from '../cube/pieces.ts';
import { movesOf } from '../notation/parse.ts';
import type { Step } from '../solve/solver.ts';
import type { Part, Situation, Stage } from '../solve/lesson.ts';

export const TOP_CORNERS = CORNERS.slice(0, 4);
export const BOTTOM_CORNERS = CORNERS.slice(4);
export const TOP_EDGES = EDGES.slice(0, 4);
export const BOTTOM_EDGES = EDGES.slice(4, 8);
export const MIDDLE_EDGES = EDGES.slice(8);
export const LAST_LAYER = [...TOP_CORNERS, ...TOP_EDGES];
export const TOP_PLACES = LAST_LAYER.flat();

const AMOUNTS = [0, 1, -1, 2];
/** The four ways to turn the top, and to turn the whole cube in the hands, doing nothing first. */
export const TOP_TURNS: readonly Move[][] = AMOUNTS.map((amount) => (amount ? [faceTurn('U', amount)] : []));
const HOLDS: readonly Move[][] = AMOUNTS.map((turns) =>
  turns ? [shortest({ axis: 1, layers: WHOLE_CUBE, turns })] : [],
);

/** A cube part-way through a step: the parts made so far, and the cube as they leave it. */
export class Position {
  private homes: Cube | undefined;
  private renumbered: Cube | undefined;

  constructor(
    readonly cube: Cube,
    readonly parts: readonly Part[] = [],
  ) {}

  /** At each place, the place where its sticker belongs as the cube is now held. Most positions are never asked. */
  get seen(): Cube {
    this.renumbered ??= byCentres(this.cube);
    return this.renumbered;
  }

  /** The move count, plus a little for each part, so that fewer parts win a tie. */
  get cost(): number {
    return this.parts.reduce(
      (sum, { purpose, moves }) => sum + 0.01 + (purpose === 'hold' ? 0 : moves.length),
      0,
    );
  }

  after(purpose: Part['purpose'], moves: readonly Move[], name?: string): Position {
    return moves.length === 0
      ? this
      : new Position(apply(this.cube, moves), [...this.parts, { purpose, moves, name }]);
  }

  /** After a turn of the top, which merges with one that has just lined the case up. */
  linedUp(turn: readonly Move[]): Position {
    const last = this.parts.at(-1);
    if (last?.purpose !== 'line-up') return this.after('line-up', turn);
    const before = new Position(apply(this.cube, invert(last.moves)), this.parts.slice(0, -1));
    return before.after('line-up', simplify([...last.moves, ...turn]));
  }

  holds(): Position[] {
    return HOLDS.map((moves) => this.after('hold', moves));
  }

  topTurns(purpose: Part['purpose'] = 'line-up'): Position[] {
    return TOP_TURNS.map((moves) => this.after(purpose, moves));
  }

  movesFor(...purposes: Part['purpose'][]): Move[] {
    return this.parts.filter(({ purpose }) => purposes.includes(purpose)).flatMap(({ moves }) => moves);
  }

  placeOf(sticker: number): number {
    return placeIn(this.cube, sticker);
  }

  isHome(sticker: number): boolean {
    this.homes ??= homesOn(this.cube);
    return this.cube[this.homes[sticker]] === sticker;
  }

  isDone([place]: Slot): boolean {
    return this.isHome(this.cube[place]);
  }

  /** The stickers of the piece that belongs in a slot. Unlike places, they do not change when the cube is turned. */
  pieceFor(slot: Slot): number[] {
    return slot.map((home) => this.cube[placeIn(this.seen, home)]);
  }

  piecesFor(slots: readonly Slot[]): number[][] {
    return slots.map((slot) => this.pieceFor(slot));
  }

  /** The step that leads from here to a later position. */
  stepTo(end: Position, stage: Stage, situation: Situation, pieces: readonly (readonly number[])[]): Step {
    const places = pieces.map((stickers) => stickers.map((sticker) => this.placeOf(sticker)));
    const lesson = { situation, cube: this.cube, pieces: places, parts: end.parts };
    return { stage, moves: end.parts.flatMap((part) => part.moves), lesson };
  }
}

function placeIn(cube: Cube, sticker: number): number {
  let place = cube.length - 1;
  while (place >= 0 && cube[place] !== sticker) place--;
  return place;
}

/** The stickers of the solved cross edges and, once the cross is complete, of the other solved F2L pieces. */
export function finishedIn(cube: Cube): number[] {
  const position = new Position(cube);
  const later = BOTTOM_EDGES.every((slot) => position.isDone(slot))
    ? [...BOTTOM_CORNERS, ...MIDDLE_EDGES]
    : [];
  return [...BOTTOM_EDGES, ...later]
    .filter((slot) => position.isDone(slot))
    .flatMap((slot) => position.pieceFor(slot));
}

/** The first of those with the least cost. */
export function cheapest<Item extends { readonly cost: number }>(items: readonly Item[]): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    if (!best || item.cost < best.cost) best = item;
  }
  return best;
}

/** Only those that hold the sticker, if any do. */
export function focused<Item>(
  items: Item[],
  stickersOf: (item: Item) => readonly number[],
  focus = -1,
): Item[] {
  const holding = items.filter((item) => stickersOf(item).includes(focus));
  return holding.length > 0 ? holding : items;
}

const parsed = new Map<string, readonly Move[]>();

export function algorithmMoves(algorithm: string): readonly Move[] {
  const moves = parsed.get(algorithm) ?? movesOf(algorithm);
  parsed.set(algorithm, moves);
  return moves;
}
