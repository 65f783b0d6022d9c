import type { Slot } from '../../cube/pieces.ts';
import type { OwnAlgorithms, Situation, Style } from '../../solve/lesson.ts';
import type { Step } from '../../solve/solver.ts';
import { performCase } from '../own-algorithms.ts';
import { algorithmMoves } from '../../methods/algorithms.ts';
import { lowestCost, preferringFocus, type StagePlan } from './by-stages.ts';
import { Position, TOP_PLACES } from '../position.ts';
import { PAIRS } from '../../methods/goals.ts';

const [FRONT_RIGHT] = PAIRS;
const EXTRACTIONS = ["R U R'", "R U' R'", "R U2 R'", "F' U F", "F' U' F"];

export const cheapestPairs: StagePlan = (position, style) => plan(position, style).steps;

/** Every order of the pairs that are left is tried. */
function plan(position: Position, { own = {}, focus }: Style): { steps: Step[]; cost: number } {
  const unsolved = PAIRS.filter((pair) => !pair.every((slot) => position.isDone(slot)));
  const candidates = preferringFocus(unsolved, (pair) => position.piecesFor(pair).flat(), focus).map(
    (pair) => {
      const pieces = position.piecesFor(pair);
      const end = solvePair(position, pieces, own);
      const rest = plan(new Position(end.cube), { own });
      return {
        steps: [position.stepTo(end, 'f2l', situationOf(position, pair), pieces), ...rest.steps],
        cost: end.cost + rest.cost,
      };
    },
  );
  return lowestCost(candidates) ?? { steps: [], cost: 0 };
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
  const inserted = performCase(facingSlot, 'f2l', own);
  if (inserted) return inserted;
  if (extractionsLeft === 0 || isSolvedIn(position)) return position;
  const otherSlots = holds.filter((held) => held !== facingSlot);
  const ends = extractions(otherSlots, pieces).map((next) =>
    solvePair(next, pieces, own, extractionsLeft - 1),
  );
  return lowestCost(ends.filter(isSolvedIn)) ?? position;
}

/** The ways to free a piece that one of the holds has at the front right. */
function extractions(holds: readonly Position[], pieces: readonly Slot[]): Position[] {
  return holds
    .filter((held) => pieces.some(([sticker]) => FRONT_RIGHT.flat().includes(held.placeOf(sticker))))
    .flatMap((held) => EXTRACTIONS.map((moves) => held.after('free', algorithmMoves(moves))));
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
