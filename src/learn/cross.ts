import { SOLVED } from '../cube/cube.ts';
import { FIRST_EDGE, SPOT_COUNT, spotsOf, turnDestinations } from '../solve/two-phase/spots.ts';
import { moveOf } from '../solve/two-phase/turns.ts';
import type { StagePlan } from './method.ts';
import { BOTTOM_EDGES } from './position.ts';

const FIRST_CROSS_EDGE = FIRST_EDGE + 4;
const UNREACHED = 255;

interface CrossTable {
  /** For each state of the four edges, the fewest turns that solve them. */
  readonly distances: Uint8Array;
  /** For each turn, where it takes each edge's packed spot. */
  readonly turns: readonly Uint8Array[];
}

let table: CrossTable | undefined;

/** The four bottom edges in the fewest turns, from a table of all 190,080 ways they can lie. */
export const shortestCross: StagePlan = (position) => {
  table ??= tabulate();
  const moves = turnsToSolve(stateOf(spotsOf(position.seen)), table).map(moveOf);
  if (moves.length === 0) return [];
  const end = position.after('cross', moves);
  return [position.stepTo(end, 'cross', 'whole-cross', position.piecesFor(BOTTOM_EDGES))];
};

function turnsToSolve(start: number, { distances, turns }: CrossTable): number[] {
  const solution: number[] = [];
  let state = start;
  while (distances[state] > 0) {
    const closer = turns.findIndex((turn) => distances[after(state, turn)] < distances[state]);
    solution.push(closer);
    state = after(state, turns[closer]);
  }
  return solution;
}

/** An edge's spot in five bits. */
function packed(spot: number): number {
  return ((spot >> 2) - FIRST_EDGE) * 2 + (spot & 1);
}

function stateOf(spots: Uint8Array): number {
  return spots
    .subarray(FIRST_CROSS_EDGE, FIRST_CROSS_EDGE + 4)
    .reduce((state, spot) => (state << 5) | packed(spot), 0);
}

function after(state: number, turn: Uint8Array): number {
  return (
    (turn[state >> 15] << 15) |
    (turn[(state >> 10) & 31] << 10) |
    (turn[(state >> 5) & 31] << 5) |
    turn[state & 31]
  );
}

function edgeTurns(): Uint8Array[] {
  const spots = Array.from({ length: SPOT_COUNT }, (_, spot) => spot);
  const edgeSpots = spots.filter((spot) => spot >= 4 * FIRST_EDGE && spot % 4 < 2);
  return turnDestinations().map((destinations) =>
    Uint8Array.from(edgeSpots, (spot) => packed(destinations[spot])),
  );
}

/** A breadth-first search from the solved cross. */
function tabulate(): CrossTable {
  const turns = edgeTurns();
  const distances = new Uint8Array(2 ** 20).fill(UNREACHED);
  const solved = stateOf(spotsOf(SOLVED));
  distances[solved] = 0;
  const queue = [solved];
  const visit = (state: number, distance: number): void => {
    if (distances[state] !== UNREACHED) return;
    distances[state] = distance;
    queue.push(state);
  };
  for (const state of queue) {
    for (const turn of turns) visit(after(state, turn), distances[state] + 1);
  }
  return { distances, turns };
}
