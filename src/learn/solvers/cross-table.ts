// All 190,080 ways in which the four bottom edges can lie, and how far each is from the cross.
import { SOLVED } from '../../cube/cube.ts';
import { range } from '../../cube/numbers.ts';
import { FIRST_EDGE, SPOT_COUNT, spotsOf, turnDestinations } from '../../solve/coordinates/spots.ts';

const FIRST_CROSS_EDGE = FIRST_EDGE + 4;
const UNREACHED = 255;

interface CrossTable {
  /** For each state of the four edges, the fewest turns that solve them. */
  readonly distances: Uint8Array;
  /** For each turn, where it takes each edge's packed spot. */
  readonly turns: readonly Uint8Array[];
}

let table: CrossTable | undefined;

export function crossTable(): CrossTable {
  table ??= tabulate();
  return table;
}

/** An edge's spot in five bits. */
function packed(spot: number): number {
  return ((spot >> 2) - FIRST_EDGE) * 2 + (spot & 1);
}

export function stateOf(spots: Uint8Array): number {
  return spots
    .subarray(FIRST_CROSS_EDGE, FIRST_CROSS_EDGE + 4)
    .reduce((state, spot) => (state << 5) | packed(spot), 0);
}

export function after(state: number, turn: Uint8Array): number {
  return (
    (turn[state >> 15] << 15) |
    (turn[(state >> 10) & 31] << 10) |
    (turn[(state >> 5) & 31] << 5) |
    turn[state & 31]
  );
}

function edgeTurns(): Uint8Array[] {
  const edgeSpots = range(SPOT_COUNT).filter((spot) => spot >= 4 * FIRST_EDGE && spot % 4 < 2);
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
