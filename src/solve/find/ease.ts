// How hard some moves are to turn quickly. It only ranks solutions of one length; docs/find.md explains it.
import { AXES } from '../../cube/geometry.ts';
import { direction, layerAt, type Move, WHOLE_CUBE } from '../../cube/move.ts';
import { range, sum } from '../../cube/numbers.ts';
import { formatMove } from '../../notation/format.ts';

/** For a quarter turn, by the letter of its layer. A half turn costs half as much again. */
const TURN_COSTS: Record<string, number> = {
  R: 1,
  U: 1,
  r: 1.2,
  L: 1.3,
  M: 1.3,
  l: 1.5,
  D: 1.5,
  F: 1.6,
  f: 2.2,
  u: 2.2,
  B: 3,
};
const RARE_TURN = 2.6;
const HALF_TURN = 1.5;
const REGRIP = 2;
/** Going straight from one hand's side to the other's, or between the front and the back. */
const AWKWARD_PAIR = 0.6;
const [LEFT, RIGHT] = [layerAt(-1), layerAt(1)];
/** A wrist turns a quarter down or up from the home grip, which has the thumb in front. Home is the better start. */
const FIRST_REGRIPS = [0.25, 0, 0.25];

/** The lower, the easier. */
export function difficultyOf(moves: readonly Move[]): number {
  const awkward = moves.filter((move, at) => at > 0 && isAwkward(moves[at - 1], move));
  const regrips = regripsFor(moves, RIGHT) + regripsFor(moves, LEFT);
  return sum(moves.map(costOf)) + AWKWARD_PAIR * awkward.length + REGRIP * regrips;
}

/** By axis, and then by layers. */
const LAYER_COSTS = AXES.map((axis) =>
  range(WHOLE_CUBE + 1).map((layers) => {
    const name = layers > 0 && layers !== 0b101 ? formatMove({ axis, layers, turns: 1 }) : '';
    return TURN_COSTS[name[1] === 'w' ? name[0].toLowerCase() : name[0]] ?? RARE_TURN;
  }),
);

export function costOf({ axis, layers, turns }: Move): number {
  return LAYER_COSTS[axis][layers] * (turns & 1 ? 1 : HALF_TURN);
}

function isAwkward(first: Move, second: Move): boolean {
  return first.axis === second.axis && first.axis !== 1 && direction(first) !== direction(second);
}

/** The fewest times that the hand on one side must let go. It keeps the fewest so far for each angle of the wrist. */
function regripsFor(moves: readonly Move[], side: number): number {
  let regrips = FIRST_REGRIPS;
  for (const { axis, layers, turns } of moves) {
    if (axis !== 0 || !(layers & side)) continue;
    const [down, home, up] = regrips.map((count) => Math.min(count, Math.min(...regrips) + 1));
    if (turns % 2 === 0) regrips = [up, Infinity, down];
    else regrips = (turns & 3) === 1 ? [Infinity, down, home] : [home, up, Infinity];
  }
  return Math.min(...regrips);
}
