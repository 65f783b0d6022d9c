import { apply, type Cube } from '../cube/cube.ts';
import { AUFS, invert, type Move, shortest, simplify, WHOLE_CUBE } from '../cube/move.ts';
import { byCentres, homesOn } from '../cube/orientation.ts';
import type { Slot } from '../cube/pieces.ts';
import { BOTTOM_CORNERS, BOTTOM_EDGES, LAST_LAYER, MIDDLE_EDGES } from '../methods/goals.ts';
import type { Step } from '../solve/solver.ts';
import type { Part, Situation } from '../solve/lesson.ts';
import type { Stage } from '../methods/methods.ts';

export const TOP_PLACES = LAST_LAYER.flat();

/** The four ways to turn the cube in the hands with the top still up, doing nothing first. */
export const HOLDS: readonly Move[][] = [0, 1, -1, 2].map((turns) =>
  turns ? [shortest({ axis: 1, layers: WHOLE_CUBE, turns })] : [],
);

/** A cube part-way through a step: the parts made so far, and the cube as they leave it. */
export class Position {
  private homeOfSticker: Cube | undefined;
  private renumbered: Cube | undefined;

  constructor(
    readonly cube: Cube,
    readonly parts: readonly Part[] = [],
  ) {}

  /** At each place, the place where its sticker belongs as the cube is now held. Few positions need it. */
  get homes(): Cube {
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
    return AUFS.map((moves) => this.after(purpose, moves));
  }

  movesFor(...purposes: Part['purpose'][]): Move[] {
    return this.parts.filter(({ purpose }) => purposes.includes(purpose)).flatMap(({ moves }) => moves);
  }

  placeOf(sticker: number): number {
    return placeIn(this.cube, sticker);
  }

  isHome(sticker: number): boolean {
    this.homeOfSticker ??= homesOn(this.cube);
    return this.cube[this.homeOfSticker[sticker]] === sticker;
  }

  isDone([place]: Slot): boolean {
    return this.isHome(this.cube[place]);
  }

  /** The stickers of the piece that belongs in a slot. Unlike places, they do not change when the cube is turned. */
  pieceFor(slot: Slot): number[] {
    return slot.map((home) => this.cube[placeIn(this.homes, home)]);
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

/** The stickers of the solved cross edges and, once the cross is complete, of the other solved pieces of two layers. */
export function finishedIn(cube: Cube): number[] {
  const position = new Position(cube);
  const later = BOTTOM_EDGES.every((slot) => position.isDone(slot))
    ? [...BOTTOM_CORNERS, ...MIDDLE_EDGES]
    : [];
  return [...BOTTOM_EDGES, ...later]
    .filter((slot) => position.isDone(slot))
    .flatMap((slot) => position.pieceFor(slot));
}
