import type { Slot } from '../../cube/pieces.ts';
import type { OwnAlgorithms, Situation, Style } from '../../solve/lesson.ts';
import type { Step } from '../../solve/solver.ts';
import { type Case, casesIn, cubeOf } from '../cases/cases.ts';
import { perform } from '../cases/own.ts';
import { algorithmMoves, cheapest, focused, Position, TOP_PLACES } from '../position.ts';
import { PAIRS } from '../stages.ts';
import type { StagePlan } from './method.ts';

const [FRONT_RIGHT] = PAIRS;
const EXTRACTIONS = ["R U R'", "R U' R'", "R U2 R'", "F' U F", "F' U' F"];

let casesByKey: Map<string, Case> | undefined;

export const cheapestPairs: StagePlan = (position, style) => plan(position, style).steps;

/** Every order of the pairs that are left is tried. */
function plan(position: Position, { own = {}, focus }: Style): { steps: Step[]; cost: number } {
  const unsolved = PAIRS.filter((pair) => !pair.every((slot) => position.isDone(slot)));
  const candidates = focused(unsolved, (pair) => position.piecesFor(pair).flat(), focus).map((pair) => {
    const pieces = position.piecesFor(pair);
    const end = solvePair(position, pieces, own);
    const rest = plan(new Position(end.cube), { own });
    return {
      steps: [position.stepTo(end, 'f2l', situationOf(position, pair), pieces), ...rest.steps],
      cost: end.cost + rest.cost,
    };
  });
  return cheapest(candidates) ?? { steps: [], cost: 0 };
}

function solvePair(
  position: Position,
  pieces: readonly Slot[],
  own: OwnAlgorithms,
  extractionsLeft = 2,
): Position {
  const isSolvedIn = (end: Position): boolean => pieces.every(([sticker]) => end.isHome(sticker));
  const holds = position.holds();
  const [facingSlot] = holds.filter((held) => held.pieceFor(FRONT_RIGHT[0])[0] === pieces[0][0]);
  const inserted = insertFrontRight(facingSlot, own);
  if (inserted) return inserted;
  if (extractionsLeft === 0 || isSolvedIn(position)) return position;
  const otherSlots = holds.filter((held) => held !== facingSlot);
  const ends = extractions(otherSlots, pieces).map((next) =>
    solvePair(next, pieces, own, extractionsLeft - 1),
  );
  return cheapest(ends.filter(isSolvedIn)) ?? position;
}

/** The ways to free a piece that one of the holds has at the front right. */
function extractions(holds: readonly Position[], pieces: readonly Slot[]): Position[] {
  return holds
    .filter((held) => pieces.some(([sticker]) => FRONT_RIGHT.flat().includes(held.placeOf(sticker))))
    .flatMap((held) => EXTRACTIONS.map((moves) => held.after('free', algorithmMoves(moves))));
}

/** Solves the front-right pair, if a turn of the top makes it one of the 41 cases. */
function insertFrontRight(position: Position, own: OwnAlgorithms): Position | undefined {
  casesByKey ??= new Map(casesIn('f2l').map((each) => [keyOf(new Position(cubeOf(each))), each]));
  for (const ready of position.topTurns()) {
    const found = casesByKey.get(keyOf(ready));
    if (found) return perform(ready, found, own);
  }
  return undefined;
}

/** Where the front-right pair's pieces are. */
function keyOf(position: Position): string {
  return FRONT_RIGHT.map((slot) => position.placeOf(position.pieceFor(slot)[0])).join();
}

function situationOf(position: Position, pair: readonly Slot[]): Situation {
  const whereIs = (slot: Slot): 'slot' | 'top' | 'elsewhere' => {
    const place = position.placeOf(position.pieceFor(slot)[0]);
    if (slot.includes(place)) return 'slot';
    return TOP_PLACES.includes(place) ? 'top' : 'elsewhere';
  };
  const corner = whereIs(pair[0]);
  const edge = whereIs(pair[1]);
  if (corner === 'elsewhere' || edge === 'elsewhere') return 'pair-elsewhere';
  if (corner === 'slot') return edge === 'slot' ? 'pair-both-in' : 'pair-corner-in';
  return edge === 'slot' ? 'pair-edge-in' : 'pair-top';
}
