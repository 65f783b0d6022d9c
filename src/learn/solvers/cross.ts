import type { Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import { pick, type Random } from '../../solve/random.ts';
import { spotsOf } from '../../solve/coordinates/spots.ts';
import { BOTTOM_EDGES } from '../../methods/goals.ts';
import { ALL_TURNS, TURNS_AFTER, moveOf, turnsIn } from '../../solve/coordinates/turns.ts';
import { after, crossTable, stateOf } from './cross-table.ts';
import type { StagePlan } from './by-stages.ts';

/** No cross needs more turns. */
export const LONGEST_CROSS = 8;

export const shortestCross: StagePlan = (position) => {
  const [moves] = solutionsFrom(stateOf(spotsOf(position.homes)));
  if (moves.length === 0) return [];
  const end = position.after('cross', moves);
  return [position.stepTo(end, 'cross', 'whole-cross', position.piecesFor(BOTTOM_EDGES))];
};

/** Every shortest way to the bottom cross. Those with the fewest turns of the back, which is awkward, come first. */
export function shortestCrosses(cube: Cube): Move[][] {
  const awkwardness = (moves: Move[]): number =>
    moves.filter(({ axis, layers }) => axis === 2 && layers === 1).length;
  return [...solutionsFrom(stateOf(spotsOf(byCentres(cube))))].sort(
    (a, b) => awkwardness(a) - awkwardness(b),
  );
}

/** The solution of a random cross, among those that need exactly so many turns. */
export function randomCross(length: number, random: Random): Move[] {
  const states: number[] = [];
  crossTable().distances.forEach((distance, state) => {
    if (distance === length) states.push(state);
  });
  const [moves] = solutionsFrom(pick(states, random));
  return moves;
}

function* solutionsFrom(state: number, allowed = ALL_TURNS): Generator<Move[]> {
  const { distances, turns } = crossTable();
  if (distances[state] === 0) yield [];
  const closer = turnsIn(allowed).filter((turn) => distances[after(state, turns[turn])] < distances[state]);
  for (const turn of closer) {
    for (const rest of solutionsFrom(after(state, turns[turn]), TURNS_AFTER[turn]))
      yield [moveOf(turn), ...rest];
  }
}
