// Whether another try at a solve's step has done that step.
import { apply, type Cube } from '../cube/cube.ts';
import { type Goal, isMet } from '../cube/goal.ts';
import { AUFS } from '../cube/move.ts';
import { orientations } from '../cube/orientation.ts';
import { isWholeCube } from './better/best.ts';
import { type Method, type MethodName, METHODS } from './methods.ts';
import { partGoals } from './steps/fit.ts';
import type { SolveStep } from './steps/types.ts';

/** The cube may be held in any way, and one pair is as good as another. */
export function hasReached(method: MethodName, step: Pick<SolveStep, 'name' | 'goal'>, cube: Cube): boolean {
  const steps: Method = METHODS[method];
  const at = steps.findIndex(({ partName }) => partName === step.name);
  // Until the last step, the top may be left turned.
  const aufs = isWholeCube(step.goal) ? [[]] : AUFS;
  const holds = orientations().flatMap(({ moves }) => aufs.map((auf) => apply(cube, [...moves, ...auf])));
  if (at < 0) return holds.some((held) => isMet(step.goal, held));
  const parts = partGoals(steps, at);
  const wanted = parts.filter((part) => includes(step.goal, part)).length;
  return holds.some((held) => parts.filter((part) => isMet(part, held)).length >= Math.max(1, wanted));
}

/** Orientation is left out, since the goal of ZZ's last pair does not ask for it. */
function includes(goal: Goal, part: Goal): boolean {
  return part.solved.every((sticker) => goal.solved.includes(sticker));
}
