// What a timed solve shows of the cases that came up in it.
import { apply, SOLVED } from '../../cube/cube.ts';
import { isDrillable } from '../../methods/cases.ts';
import type { MethodName } from '../../methods/methods.ts';
import { stepsOfSolve } from '../../methods/steps/steps.ts';
import { replayOf } from '../replay.ts';
import { DNF, type Solve } from '../solve.ts';
import type { Recall } from './grading.ts';

/** A case was remembered if one algorithm did it. */
export function recallsIn(solve: Solve, method?: MethodName): { id: string; recall: Recall }[] {
  const replay = solve.assisted || solve.penalty === DNF ? undefined : replayOf(solve);
  if (!replay) return [];
  const { setup, moves, times } = replay;
  const steps = stepsOfSolve(apply(SOLVED, setup), moves, { times, method })?.steps ?? [];
  return steps.flatMap(({ case: met, looks }) =>
    met && isDrillable(met) && looks > 0 ? { id: met.id, recall: looks === 1 ? 'right' : 'missed' } : [],
  );
}
