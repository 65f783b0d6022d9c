import { faceOfMove, faceTurn, direction, type Move } from '../../cube/move.ts';
import { FACES } from '../../cube/geometry.ts';
import { SCHEMES } from '../../cube/scheme.ts';
import { formatMove } from '../../notation/format.ts';
import { movesLeft } from '../follow/plan.ts';
import type { SmartTiming } from './smart-timing.ts';

/** A scramble as it is being turned, in the hold that it is written for. */
export interface ScrambleProgress {
  readonly done: readonly Move[];
  /** The way back from a slip. */
  readonly correction: readonly Move[];
  readonly ahead: readonly Move[];
  /** All that is left to turn, with white on top and green in front. */
  readonly left: readonly Move[];
}

/** There is none while a way to the scramble is being found. */
export function progressOf({ follower, target }: SmartTiming): ScrambleProgress | undefined {
  const place = follower.guide.place.value ?? follower.guide.slip.value?.place;
  const scheme = target.value?.scheme;
  if (!place || !scheme) return undefined;
  const [left, planned] = [follower.movesLeft.value, movesLeft(place).map(formatMove)];
  const count = 1 + left.findLastIndex((move, at) => formatMove(move) !== planned.at(at - left.length));
  const upright = (move: Move): Move => {
    const colour = scheme[FACES.indexOf(faceOfMove(move))];
    return faceTurn(FACES[SCHEMES.wca.indexOf(colour)], move.turns * direction(move));
  };
  return {
    done: place.plan.route.moves.slice(0, place.done),
    correction: left.slice(0, count),
    ahead: left.slice(count),
    left: left.map(upright),
  };
}
