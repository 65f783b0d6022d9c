import { apply, SOLVED } from '../cube/cube.ts';
import { invert } from '../cube/move.ts';
import { type Slot, slotNamed } from '../cube/pieces.ts';
import type { Step } from '../solve/solver.ts';
import { F2L } from './algorithms.ts';
import type { Situation } from '../solve/lesson.ts';
import type { StagePlan } from './method.ts';
import { cheapest, algorithmMoves, Position, TOP_CORNERS, TOP_EDGES } from './position.ts';

const PAIRS = ['FR', 'FL', 'BL', 'BR'].map((sides) => [slotNamed(`D${sides}`), slotNamed(sides)]);
const [FRONT_RIGHT] = PAIRS;
const TOP_PLACES = [...TOP_CORNERS, ...TOP_EDGES].flat();
const EXTRACTIONS = ["R U R'", "R U' R'", "R U2 R'", "F' U F", "F' U' F"];

let algorithmsByCase: Map<string, string> | undefined;

export const cheapestPairs: StagePlan = (position) => plan(position).steps;

/** Every order of the pairs that are left is tried. */
function plan(position: Position): { steps: Step[]; cost: number } {
  const candidates = PAIRS.filter((pair) => !pair.every((slot) => position.isDone(slot))).map((pair) => {
    const pieces = position.piecesFor(pair);
    const end = solvePair(position, pieces);
    const rest = plan(new Position(end.cube));
    return {
      steps: [position.stepTo(end, 'f2l', situationOf(position, pair), pieces), ...rest.steps],
      cost: end.cost + rest.cost,
    };
  });
  return cheapest(candidates) ?? { steps: [], cost: 0 };
}

function solvePair(position: Position, pieces: readonly Slot[], extractionsLeft = 2): Position {
  const isSolvedIn = (end: Position): boolean => pieces.every(([sticker]) => end.isHome(sticker));
  const holds = position.holds();
  const [facingSlot] = holds.filter((held) => held.pieceFor(FRONT_RIGHT[0])[0] === pieces[0][0]);
  const inserted = insertFrontRight(facingSlot);
  if (inserted) return inserted;
  if (extractionsLeft === 0 || isSolvedIn(position)) return position;
  const facingTrappedPiece = holds.filter(
    (held) =>
      held !== facingSlot && pieces.some(([sticker]) => FRONT_RIGHT.flat().includes(held.placeOf(sticker))),
  );
  const extracted = facingTrappedPiece.flatMap((held) =>
    EXTRACTIONS.map((moves) => held.after('free', algorithmMoves(moves))),
  );
  const ends = extracted.map((next) => solvePair(next, pieces, extractionsLeft - 1));
  return cheapest(ends.filter(isSolvedIn)) ?? position;
}

/** Solves the front-right pair, if a turn of the top makes it one of the 41 cases. */
function insertFrontRight(position: Position): Position | undefined {
  algorithmsByCase ??= tabulate();
  for (const ready of position.topTurns()) {
    const algorithm = algorithmsByCase.get(keyOf(ready));
    if (algorithm) return ready.using('f2l', algorithm);
  }
  return undefined;
}

/** Where the front-right pair's pieces are. */
function keyOf(position: Position): string {
  return FRONT_RIGHT.map((slot) => position.placeOf(position.pieceFor(slot)[0])).join();
}

/** An algorithm's case is what its inverse makes of a solved cube. */
function tabulate(): Map<string, string> {
  const algorithms = new Map<string, string>();
  for (const algorithm of F2L) {
    const cube = apply(SOLVED, invert(algorithmMoves(algorithm)));
    algorithms.set(keyOf(new Position(cube)), algorithm);
  }
  return algorithms;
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
