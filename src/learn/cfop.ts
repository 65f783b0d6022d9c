import { isSolved } from '../cube/cube.ts';
import { shortestCross } from './cross.ts';
import { recognise } from './last-layer.ts';
import { byStages, type StagePlan } from './method.ts';
import { cheapestPairs } from './pairs.ts';
import { type Position, TOP_CORNERS, TOP_EDGES } from './position.ts';

const topPieces = (position: Position): number[][] =>
  [...TOP_CORNERS, ...TOP_EDGES].map((slot) => position.pieceFor(slot));

const orientTop: StagePlan = (position) => {
  const { found, ready } = recognise(position, 'oll') ?? {};
  return found && ready
    ? [position.stepTo(ready.using(found.name, found.algorithm), 'oll', 'oll', topPieces(position))]
    : [];
};

const permuteTop: StagePlan = (position) => {
  const { found, ready } = recognise(position, 'pll') ?? {};
  const permuted = found && ready ? ready.using(found.name, found.algorithm) : position;
  const end = permuted.topTurns('match').find(({ cube }) => isSolved(cube)) ?? position;
  return end === position
    ? []
    : [position.stepTo(end, 'pll', found ? 'pll' : 'top-turn', topPieces(position))];
};

export const solveByCfop = byStages([shortestCross, cheapestPairs, orientTop, permuteTop]);
