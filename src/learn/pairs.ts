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
const FREEING = ["R U R'", "R U' R'", "R U2 R'", "F' U F", "F' U' F"];

let cases: Map<string, string> | undefined;

export const cheapestPairs: StagePlan = (position) => plan(position).steps;

/** Every order of the pairs that are left is tried. */
function plan(position: Position): { steps: Step[]; cost: number } {
  const ways = PAIRS.filter((pair) => !pair.every((slot) => position.isDone(slot))).map((pair) => {
    const pieces = pair.map((slot) => position.pieceFor(slot));
    const end = solvePair(position, pieces);
    const rest = plan(new Position(end.cube));
    return {
      steps: [position.stepTo(end, 'f2l', situationOf(position, pair), pieces), ...rest.steps],
      cost: end.cost + rest.cost,
    };
  });
  return cheapest(ways) ?? { steps: [], cost: 0 };
}

function solvePair(position: Position, pieces: readonly Slot[], frees = 2): Position {
  const holds = position.holds();
  const [facing] = holds.filter((held) => held.pieceFor(FRONT_RIGHT[0])[0] === pieces[0][0]);
  const [direct] = facing.topTurns().flatMap((ready) => {
    const algorithm = (cases ??= recognise()).get(keyOf(ready));
    return algorithm ? ready.using('f2l', algorithm) : [];
  });
  if (direct || frees === 0 || pieces.every(([sticker]) => position.isHome(sticker)))
    return direct ?? position;
  const trapping = holds.filter(
    (held) =>
      held !== facing && pieces.some(([sticker]) => FRONT_RIGHT.flat().includes(held.placeOf(sticker))),
  );
  const ends = trapping.flatMap((held) =>
    FREEING.map((moves) => solvePair(held.after('free', algorithmMoves(moves)), pieces, frees - 1)),
  );
  return cheapest(ends.filter((end) => pieces.every(([sticker]) => end.isHome(sticker)))) ?? position;
}

/** Where the front-right pair's pieces are. */
function keyOf(position: Position): string {
  return FRONT_RIGHT.map((slot) => position.placeOf(position.pieceFor(slot)[0])).join();
}

/** An algorithm's case is what its inverse makes of a solved cube. */
function recognise(): Map<string, string> {
  return new Map(
    F2L.map((algorithm) => [
      keyOf(new Position(apply(SOLVED, invert(algorithmMoves(algorithm))))),
      algorithm,
    ]),
  );
}

function situationOf(position: Position, pair: readonly Slot[]): Situation {
  const places = pair.map((slot) => position.placeOf(position.pieceFor(slot)[0]));
  const [cornerIn, edgeIn] = places.map((place, at) => pair[at].includes(place));
  if (places.some((place, at) => !TOP_PLACES.includes(place) && !pair[at].includes(place)))
    return 'pair-elsewhere';
  if (cornerIn) return edgeIn ? 'pair-both-in' : 'pair-corner-in';
  return edgeIn ? 'pair-edge-in' : 'pair-top';
}
