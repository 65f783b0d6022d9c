// The beginner's first two layers. Each step takes the piece that is quickest to put in.
import { faceOf } from '../../cube/geometry.ts';
import { faceTurn, invert, type Move } from '../../cube/move.ts';
import { type Slot, slotNamed } from '../../cube/pieces.ts';
import type { BeginnerName } from '../../methods/beginner.ts';
import { caseOf } from '../../methods/cases.ts';
import { perform } from '../own-algorithms.ts';
import type { OwnAlgorithms, Situation } from '../../solve/lesson.ts';
import type { Stage } from '../../methods/methods.ts';
import { lowestCost, preferringFocus, type StagePlan } from './by-stages.ts';
import { BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, TOP_CORNERS, TOP_EDGES } from '../../methods/goals.ts';
import { algorithmMoves } from '../../methods/algorithms.ts';
import type { Position } from '../position.ts';

type Candidates = (position: Position, piece: Slot, own?: OwnAlgorithms) => Position[];

interface Technique {
  /** Moves to try that may solve the piece from where it is. */
  readonly insertions: Candidates;
  /** Moves to try that may bring the piece to where an insertion works. */
  readonly extractions: Candidates;
  readonly situation: (position: Position, piece: Slot, end: Position) => Situation;
}

const UF = slotNamed('UF');
const UFR = slotNamed('UFR');
const DFR = slotNamed('DFR');
const FR = slotNamed('FR');
/** Two are enough for the usual algorithms. A learner's own may leave a piece where it needs a third. */
const EXTRACTION_LIMITS = [2, 3];

const isIn = (position: Position, piece: Slot, ...slots: Slot[]): boolean =>
  slots.some((slot) => slot.some((place) => position.cube[place] === piece[0]));
const facing = (position: Position, piece: Slot): string => faceOf(position.placeOf(piece[0]));
const using = (position: Position, names: BeginnerName[], own?: OwnAlgorithms): Position[] =>
  names.map((name) => perform(position, caseOf(name), own));
const setUps = (position: Position): Position[] => position.holds().flatMap((held) => held.topTurns());

export const crossByPieces = pieceByPiece('cross', BOTTOM_EDGES, [], {
  insertions: (position, piece) => [
    ...sideTurns(position, piece, [1, -1, 2]).map((moves) => position.after('swing', moves)),
    ...setUps(position)
      .filter((ready) => isIn(ready, piece, UF))
      .flatMap((ready) => [
        ready.after('lower', algorithmMoves('F2')),
        ready.after('lower-sideways', algorithmMoves("U' R' F R")),
      ]),
  ],
  extractions: (position, piece) => {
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

const cornerDrops: Candidates = (position, piece, own) =>
  setUps(position)
    .filter((ready) => isIn(ready, piece, UFR, DFR))
    .flatMap((ready) => using(ready, ['right-drop', 'front-drop'], own));

export const cornersByPieces = pieceByPiece('corners', BOTTOM_CORNERS, BOTTOM_EDGES, {
  insertions: cornerDrops,
  extractions: cornerDrops,
  situation: (position, piece) => {
    if (!isIn(position, piece, ...TOP_CORNERS)) return 'corner-bottom';
    return facing(position, piece) === 'U' ? 'corner-up' : 'corner-sideways';
  },
});

export const middleByPieces = pieceByPiece('middle', MIDDLE_EDGES, BOTTOM_CORNERS, {
  insertions: (position, piece, own) =>
    setUps(position)
      .filter((ready) => isIn(ready, piece, UF))
      .flatMap((ready) => using(ready, ['right-slot', 'left-slot'], own)),
  extractions: (position, piece, own) =>
    position
      .holds()
      .filter((held) => isIn(held, piece, FR))
      .flatMap((held) => using(held, ['right-slot'], own)),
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
  return (position, { own, focus }) => {
    const unsolved = slots.filter((slot) => !position.isDone(slot)).map((slot) => position.pieceFor(slot));
    const kept = [...earlier, ...slots]
      .filter((slot) => position.isDone(slot))
      .map(([place]) => position.cube[place]);
    const candidates = preferringFocus(unsolved, (piece) => piece, focus).flatMap((piece) =>
      solutionsFor(position, { piece, kept, technique, own }).map((end) => ({ piece, end, cost: end.cost })),
    );
    const best = lowestCost(candidates);
    if (!best) return [];
    const { piece, end } = best;
    return [position.stepTo(end, stage, technique.situation(position, piece, end), [piece])];
  };
}

/** A piece to put in, and the stickers that must stay at home. */
interface Target {
  readonly piece: Slot;
  readonly kept: readonly number[];
  readonly technique: Technique;
  readonly own?: OwnAlgorithms;
}

function solutionsFor(position: Position, target: Target): Position[] {
  for (const limit of EXTRACTION_LIMITS) {
    const solutions = solutionsWithin(limit, position, target);
    if (solutions.length > 0) return solutions;
  }
  return [];
}

function solutionsWithin(extractionsLeft: number, position: Position, target: Target): Position[] {
  const { piece, kept, technique, own } = target;
  const isSafe = (next: Position): boolean => kept.every((sticker) => next.isHome(sticker));
  const direct = technique
    .insertions(position, piece, own)
    .filter((end) => end.isHome(piece[0]) && isSafe(end));
  if (direct.length > 0 || extractionsLeft === 0) return direct;
  const extracted = technique.extractions(position, piece, own).filter(isSafe);
  return extracted.flatMap((next) => solutionsWithin(extractionsLeft - 1, next, target));
}
