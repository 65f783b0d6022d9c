import { isSolved } from '../cube/cube.ts';
import { shortestCross } from './cross.ts';
import { recognise } from './last-layer.ts';
import { byStages, type StagePlan } from './method.ts';
import { cheapestPairs } from './pairs.ts';
import { TOP_CORNERS, TOP_EDGES } from './position.ts';

const LAST_LAYER = [...TOP_CORNERS, ...TOP_EDGES];

const orientTop: StagePlan = (position) => {
  const oll = recognise(position, 'oll');
  if (!oll) return [];
  const end = oll.ready.using(oll.found.name, oll.found.algorithm);
  return [position.stepTo(end, 'oll', 'oll', position.piecesFor(LAST_LAYER))];
};

const permuteTop: StagePlan = (position) => {
  const pll = recognise(position, 'pll');
  const permuted = pll ? pll.ready.using(pll.found.name, pll.found.algorithm) : position;
  const end = permuted.topTurns('match').find(({ cube }) => isSolved(cube)) ?? position;
  if (end === position) return [];
  return [position.stepTo(end, 'pll', pll ? 'pll' : 'top-turn', position.piecesFor(LAST_LAYER))];
};

export const solveByCfop = byStages([shortestCross, cheapestPairs, orientTop, permuteTop]);
