import { isSolved } from '../../cube/cube.ts';
import type { Situation, Stage } from '../../solve/lesson.ts';
import { caseOf } from '../cases/cases.ts';
import { type LastLayerSet, recognise } from '../cases/last-layer.ts';
import { perform } from '../cases/own.ts';
import { LAST_LAYER, type Position, TOP_CORNERS, TOP_EDGES } from '../position.ts';
import { isFinished } from '../stages.ts';
import { shortestCross } from './cross.ts';
import { byStages, type StagePlan } from './method.ts';
import { cheapestPairs } from './pairs.ts';

const orientEdges = firstLook('oll', 'top-cross', {
  'look-line': 'OLL 45',
  'look-hook': 'OLL 44',
  'look-dot': 'OLL 2',
});

const orientTop: StagePlan = (position, { own }) => {
  const oll = recognise(position, 'oll');
  if (!oll) return [];
  return [position.stepTo(perform(oll.ready, oll.found, own), 'oll', 'oll', position.piecesFor(LAST_LAYER))];
};

const permuteCorners = firstLook('pll', 'top-corners', {
  'look-headlights': 'PLL T',
  'look-diagonal': 'PLL Y',
});

const permuteTop: StagePlan = (position, { own }) => {
  const pll = recognise(position, 'pll');
  const permuted = pll ? perform(pll.ready, pll.found, own) : position;
  const end = permuted.topTurns('match').find(({ cube }) => isSolved(cube)) ?? position;
  if (end === position) return [];
  return [position.stepTo(end, 'pll', pll ? 'pll' : 'top-turn', position.piecesFor(LAST_LAYER))];
};

export const solveByCfop = byStages([
  shortestCross,
  cheapestPairs,
  orientEdges,
  orientTop,
  permuteCorners,
  permuteTop,
]);

/** The first of two looks reaches a beginner's goal. What is left is one of the few cases that have no more to do. */
function firstLook(stage: LastLayerSet, goal: Stage, ids: Partial<Record<Situation, string>>): StagePlan {
  const reachesGoal = (end: Position): boolean => end.topTurns().some((turned) => isFinished(goal, turned));
  return (position, { own, twoLooks = [] }) => {
    if (!twoLooks.includes(stage) || reachesGoal(position)) return [];
    const tries = Object.entries(ids).flatMap(([situation, id]) =>
      position.topTurns().map((ready) => ({ situation, end: perform(ready, caseOf(id), own) })),
    );
    const [{ situation, end }] = tries.filter((each) => reachesGoal(each.end));
    const pieces = position.piecesFor(stage === 'oll' ? TOP_EDGES : TOP_CORNERS);
    return [position.stepTo(end, stage, situation as Situation, pieces)];
  };
}
