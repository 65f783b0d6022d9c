// How far a learner's cube has got in a method. The first layer is at the bottom.
import { apply, type Cube } from '../cube/cube.ts';
import { centreOf, FACES } from '../cube/geometry.ts';
import { goalOf, isMet } from '../cube/goal.ts';
import { AUFS } from '../cube/move.ts';
import { withBottom } from '../cube/orientation.ts';
import type { Colour, Scheme } from '../cube/scheme.ts';
import type { TutorMethod } from '../cube/strategies.ts';
import { CENTRES } from '../methods/goals.ts';
import { type Method, type Stage, stepsOf } from '../methods/methods.ts';

/** No step has more parts, so a finished step counts for this much work. */
const WORK_A_STEP = 4;

/** A number that grows with each piece, pair or step that is finished. Turning the top does not change it. */
export function workDone(method: TutorMethod, cube: Cube): number {
  const steps = stepsOf(method);
  const finished = Math.max(...AUFS.map((auf) => stepsFinished(steps, apply(cube, auf))));
  const parts = steps.at(finished)?.parts ?? [];
  return WORK_A_STEP * finished + parts.filter((solved) => isMet(goalOf({ solved }, CENTRES), cube)).length;
}

function stepsFinished(steps: Method, cube: Cube): number {
  const next = steps.findIndex(({ goal }) => !isMet(goal, cube));
  return next < 0 ? steps.length : next;
}

/** The stage that is under way when so much work is done. */
export function stageAt(method: TutorMethod, work: number): Stage {
  const steps = stepsOf(method);
  return steps[Math.min(Math.floor(work / WORK_A_STEP), steps.length - 1)].name;
}

/** The centre of a colour, unless another has a cross and has got further. */
export function firstLayerFor(cube: Cube, scheme: Scheme, colour: Colour): number {
  const wanted = centreOf(FACES[scheme.indexOf(colour)]);
  const workOn = (centre: number): number => workDone('beginner', withBottom(cube, centre));
  const [furthest] = FACES.map(centreOf).sort((a, b) => workOn(b) - workOn(a));
  const isAhead = workOn(furthest) >= WORK_A_STEP && workOn(furthest) > workOn(wanted);
  return isAhead ? furthest : wanted;
}
