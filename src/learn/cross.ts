import { SOLVED } from '../cube/cube.ts';
import { FIRST_EDGE, SPOT_COUNT, spotsOf, turnDestinations } from '../solve/two-phase/spots.ts';
import { moveOf } from '../solve/two-phase/turns.ts';
import type { StagePlan } from './method.ts';
import { BOTTOM_EDGES } from './position.ts';

const FIRST_CROSS_EDGE = FIRST_EDGE + 4;
const UNREACHED = 255;

let made: { distances: Uint8Array; turns: Uint8Array[] } | undefined;

/** The four bottom edges in the fewest turns, from a table of all 190,080 ways they can lie. */
export const shortestCross: StagePlan = (position) => {
  const { distances, turns } = (made ??= tabulate());
  const way: number[] = [];
  for (
    let state = stateOf(spotsOf(position.seen));
    distances[state] > 0;
    state = after(state, turns[way[way.length - 1]])
  ) {
    way.push(turns.findIndex((turn) => distances[after(state, turn)] < distances[state]));
  }
  const pieces = BOTTOM_EDGES.map((slot) => position.pieceFor(slot));
  return way.length === 0
    ? []
    : [position.stepTo(position.after('cross', way.map(moveOf)), 'cross', 'whole-cross', pieces)];
};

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

function tabulate(): { distances: Uint8Array; turns: Uint8Array[] } {
  const edgeSpots = Array.from({ length: SPOT_COUNT }, (_, spot) => spot).filter(
    (spot) => spot >= 4 * FIRST_EDGE && spot % 4 < 2,
  );
  const turns = turnDestinations().map((destinations) =>
    Uint8Array.from(edgeSpots, (spot) => packed(destinations[spot])),
  );
  const distances = new Uint8Array(2 ** 20).fill(UNREACHED);
  const queue = [stateOf(spotsOf(SOLVED))];
  distances[queue[0]] = 0;
  for (let step = 0; step < queue.length * turns.length; step++) {
    const state = queue[(step / turns.length) | 0];
    const next = after(state, turns[step % turns.length]);
    if (distances[next] !== UNREACHED) continue;
    distances[next] = distances[state] + 1;
    queue.push(next);
  }
  return { distances, turns };
}
