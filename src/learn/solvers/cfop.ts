import { isMet } from '../../cube/goal.ts';
import { caseOf } from '../../methods/cases.ts';
import { LAST_LAYER } from '../../methods/goals.ts';
import { stepNamed, type TwoLookStage } from '../../methods/methods.ts';
import type { FirstLook } from '../../methods/types.ts';
import type { Situation } from '../../solve/lesson.ts';
import { perform, performCase } from '../own-algorithms.ts';
import type { Position } from '../position.ts';
import { byStages, type StagePlan } from './by-stages.ts';
import { shortestCross } from './cross.ts';
import { cheapestPairs } from './pairs.ts';

export const solveByCfop = byStages([
  shortestCross,
  cheapestPairs,
  ...inOneOrTwoLooks('oll'),
  ...inOneOrTwoLooks('pll'),
]);

function inOneOrTwoLooks(stage: TwoLookStage): StagePlan[] {
  const { firstLook } = stepNamed(stage);
  return [...(firstLook ? [byFirstLook(stage, firstLook)] : []), byAlgorithm(stage)];
}

/** After the first of two looks, what is left is one of a few cases of the step's set. */
function byFirstLook(stage: TwoLookStage, { goal, pieces, cases }: FirstLook): StagePlan {
  const reachesGoal = (end: Position): boolean => end.topTurns().some(({ cube }) => isMet(goal, cube));
  return (position, { own, twoLooks = [] }) => {
    if (!twoLooks.includes(stage) || reachesGoal(position)) return [];
    const tries = Object.entries(cases).flatMap(([situation, id]) =>
      position.topTurns().map((ready) => ({ situation, end: perform(ready, caseOf(id), own) })),
    );
    const [{ situation, end }] = tries.filter((each) => reachesGoal(each.end));
    return [position.stepTo(end, stage, situation as Situation, position.piecesFor(pieces))];
  };
}

/** The case's algorithm, and any last turn of the top that the goal needs. */
function byAlgorithm(stage: TwoLookStage): StagePlan {
  const { goal, set } = stepNamed(stage);
  return (position, { own }) => {
    if (isMet(goal, position.cube)) return [];
    const performed = set && performCase(position, set, own);
    const [end] = (performed ?? position).topTurns('match').filter(({ cube }) => isMet(goal, cube));
    return [position.stepTo(end, stage, performed ? stage : 'top-turn', position.piecesFor(LAST_LAYER))];
  };
}
