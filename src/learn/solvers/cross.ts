import { BOTTOM_EDGES } from '../../methods/goals.ts';
import { shortestWays } from '../../methods/named-goals.ts';
import type { StagePlan } from './by-stages.ts';

export const shortestCross: StagePlan = (position) => {
  const [moves] = shortestWays('cross', position.homes);
  if (moves.length === 0) return [];
  const end = position.after('cross', moves);
  return [position.stepTo(end, 'cross', 'whole-cross', position.piecesFor(BOTTOM_EDGES))];
};
