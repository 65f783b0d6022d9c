// How hard some moves are to turn quickly. It only ranks solutions of one length; docs/find.md explains it.
import { direction, faceOfMove, type Move, SLICE } from '../../cube/move.ts';
import { sum } from '../../cube/numbers.ts';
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
/** A wrist turns a quarter up or down from the home grip, which has the thumb in front. */
const WRISTS = [-1, 0, 1];

/** The lower, the easier. */
export function difficultyOf(moves: readonly Move[]): number {
  const awkward = moves.filter((move, at) => at > 0 && isAwkward(moves[at - 1], move));
  const regrips = regripsFor(moves, 'R') + regripsFor(moves, 'L');
  return sum(moves.map(costOf)) + AWKWARD_PAIR * awkward.length + REGRIP * regrips;
}

function costOf(move: Move): number {
  const name = formatMove(move);
  const letter = name[1] === 'w' ? name[0].toLowerCase() : name[0];
  return (TURN_COSTS[letter] ?? RARE_TURN) * (move.turns & 1 ? 1 : HALF_TURN);
}

function isAwkward(first: Move, second: Move): boolean {
  return first.axis === second.axis && first.axis !== 1 && direction(first) !== direction(second);
}

/** The fewest times that a hand must let go. Beginning away from the home grip counts a quarter. */
function regripsFor(moves: readonly Move[], side: 'R' | 'L'): number {
  let regrips = WRISTS.map((wrist) => Math.abs(wrist) / 4);
  for (const { turns } of moves.filter((move) => move.layers !== SLICE && faceOfMove(move) === side)) {
    const before = regrips;
    const ways = turns & 1 ? [turns] : [2, -2];
    const regripped = Math.min(...before) + 1;
    regrips = WRISTS.map((wrist) =>
      Math.min(
        ...ways.flatMap((way) => (WRISTS.includes(wrist - way) ? [before[wrist - way + 1], regripped] : [])),
      ),
    );
  }
  return Math.min(...regrips);
}
