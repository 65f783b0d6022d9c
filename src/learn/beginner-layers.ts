// The beginner's first two layers. Each step takes the piece that is quickest to put in.
import { faceOf } from '../cube/geometry.ts';
import { faceTurn, invert, type Move } from '../cube/move.ts';
import { type Slot, slotNamed } from '../cube/pieces.ts';
import { BEGINNER, type BeginnerName } from './algorithms.ts';
import type { Situation, Stage } from '../solve/lesson.ts';
import type { StagePlan } from './method.ts';
import {
  BOTTOM_CORNERS,
  BOTTOM_EDGES,
  cheapest,
  algorithmMoves,
  MIDDLE_EDGES,
  type Position,
  TOP_CORNERS,
  TOP_EDGES,
} from './position.ts';

interface Technique {
  /** Ways that may put the piece home from where it is. */
  readonly finishes: (position: Position, piece: Slot) => Position[];
  /** Ways that may bring it to where one of those works. */
  readonly frees: (position: Position, piece: Slot) => Position[];
  readonly situation: (position: Position, piece: Slot, end: Position) => Situation;
}

const [UF, UFR, DFR, FR] = ['UF', 'UFR', 'DFR', 'FR'].map(slotNamed);
const MOST_FREES = 2;

const isIn = (position: Position, piece: Slot, ...slots: Slot[]): boolean =>
  slots.flat().includes(position.placeOf(piece[0]));
const facing = (position: Position, piece: Slot): string => faceOf(position.placeOf(piece[0]));
const using = (position: Position, ...names: BeginnerName[]): Position[] =>
  names.map((name) => position.using(name, BEGINNER[name]));
const setUps = (position: Position): Position[] => position.holds().flatMap((held) => held.topTurns());

export const crossByPieces = pieceByPiece('cross', BOTTOM_EDGES, [], {
  finishes: (position, piece) => [
    ...sideTurns(position, piece, [1, -1, 2]).map((moves) => position.after('swing', moves)),
    ...setUps(position)
      .filter((ready) => isIn(ready, piece, UF))
      .flatMap((ready) => [
        ready.after('lower', algorithmMoves('F2')),
        ready.after('lower-sideways', algorithmMoves("U' R' F R")),
      ]),
  ],
  frees: (position, piece) => {
    const lifts = sideTurns(position, piece, [1, -1]).map((turn) => [
      ...turn,
      ...algorithmMoves('U'),
      ...invert(turn),
    ]);
    return [...sideTurns(position, piece, [2]), ...lifts]
      .map((moves) => position.after('lift', moves))
      .filter((lifted) => isIn(lifted, piece, ...TOP_EDGES));
  },
  situation: (position, piece, end) => {
    if (end.parts[0].purpose === 'swing') return 'edge-one-turn';
    if (isIn(position, piece, ...TOP_EDGES))
      return facing(position, piece) === 'U' ? 'edge-up' : 'edge-sideways';
    return isIn(position, piece, ...MIDDLE_EDGES) ? 'edge-middle' : 'edge-bottom';
  },
});

const drops = (position: Position, piece: Slot): Position[] =>
  setUps(position)
    .filter((ready) => isIn(ready, piece, UFR, DFR))
    .flatMap((ready) => using(ready, 'right-drop', 'front-drop'));

export const cornersByPieces = pieceByPiece('corners', BOTTOM_CORNERS, BOTTOM_EDGES, {
  finishes: drops,
  frees: drops,
  situation: (position, piece) => {
    if (!isIn(position, piece, ...TOP_CORNERS)) return 'corner-bottom';
    return facing(position, piece) === 'U' ? 'corner-up' : 'corner-sideways';
  },
});

export const middleByPieces = pieceByPiece('middle', MIDDLE_EDGES, BOTTOM_CORNERS, {
  finishes: (position, piece) =>
    setUps(position)
      .filter((ready) => isIn(ready, piece, UF))
      .flatMap((ready) => using(ready, 'right-slot', 'left-slot')),
  frees: (position, piece) =>
    position
      .holds()
      .filter((held) => isIn(held, piece, FR))
      .flatMap((held) => using(held, 'right-slot')),
  situation: (position, piece, end) => {
    if (!isIn(position, piece, ...TOP_EDGES)) return 'middle-stuck';
    return end.parts.at(-1)?.name === 'right-slot' ? 'middle-right' : 'middle-left';
  },
});

/** Turns of the faces, other than the top, that the piece is on. */
function sideTurns(position: Position, piece: Slot, amounts: readonly number[]): Move[][] {
  const faces = piece.map((sticker) => faceOf(position.placeOf(sticker))).filter((face) => face !== 'U');
  return faces.flatMap((face) => amounts.map((amount) => [faceTurn(face, amount)]));
}

function pieceByPiece(stage: Stage, slots: Slot[], earlier: Slot[], technique: Technique): StagePlan {
  return (position) => {
    const open = slots.filter((slot) => !position.isDone(slot)).map((slot) => position.pieceFor(slot));
    const kept = [...earlier, ...slots]
      .filter((slot) => position.isDone(slot))
      .map(([place]) => position.cube[place]);
    const ways = open.flatMap((piece) =>
      waysHome(position, piece, kept, technique, MOST_FREES).map((end) => ({ piece, end, cost: end.cost })),
    );
    const best = cheapest(ways);
    if (!best) return [];
    const { piece, end } = best;
    return [position.stepTo(end, stage, technique.situation(position, piece, end), [piece])];
  };
}

function waysHome(
  position: Position,
  piece: Slot,
  kept: readonly number[],
  technique: Technique,
  frees: number,
): Position[] {
  const isSafe = (next: Position): boolean => kept.every((sticker) => next.isHome(sticker));
  const direct = technique.finishes(position, piece).filter((end) => end.isHome(piece[0]) && isSafe(end));
  if (direct.length > 0 || frees === 0) return direct;
  const freed = technique.frees(position, piece).filter(isSafe);
  return freed.flatMap((next) => waysHome(next, piece, kept, technique, frees - 1));
}
