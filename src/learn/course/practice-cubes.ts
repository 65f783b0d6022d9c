// Fresh cubes to practise on. Each has its first layer at the bottom.
import { apply, type Cube } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { AUFS, invert } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import type { TutorMethod } from '../../cube/strategies.ts';
import { SPEED_METHOD, type Stage, stagesIn, stepTrainedBy } from '../../methods/methods.ts';
import { randomCube } from '../../solve/random-state.ts';
import { pick, type Random } from '../../solve/random.ts';
import { movesIn, type Step, untimed } from '../../solve/solver.ts';
import { type Case, CASES, usualMoves } from '../../methods/cases.ts';
import { cubeSolvedBy } from '../../methods/algorithms.ts';
import { TUTOR_SOLVERS } from '../solvers/all.ts';
import { type StageUnit, UNITS } from './units.ts';

/** What the pair trainer can set. */
export const PAIR_CASES = CASES.filter(({ set }) => set === stepTrainedBy('pair').set);

/** A cube that needs only the unit's stage, in a case as random as that of a real solve. */
export function cubeNeeding(unit: StageUnit, random: Random): Cube {
  const { method, stage, inTwoLooks } = UNITS[unit];
  const cube = randomCube(random);
  const planned = stepsFor(cube, method, inTwoLooks ? [stage] : []);
  const steps = planned.filter((step) => step.stage === stage);
  const isSkip = steps.every(({ lesson }) => lesson?.situation === 'top-turn');
  if (isSkip) return cubeNeeding(unit, random);
  // Were the rest solved, the shortest set-up would be the cross backwards.
  return isPlannedCross({ method, stage }) ? cube : cubeSolvedBy(movesIn({ steps }));
}

export function isPlannedCross({ method, stage }: { method: TutorMethod; stage: Stage }): boolean {
  return method === SPEED_METHOD && stage === stepTrainedBy('cross').name;
}

/** Only the front-right pair is out of its slot. */
export function cubeWithPair(each: Case, random: Random): Cube {
  const cube = randomCube(random);
  const stages: readonly string[] = stagesIn(SPEED_METHOD);
  const finished = stages.slice(0, stages.indexOf(stepTrainedBy('pair').name) + 1);
  const steps = stepsFor(cube, SPEED_METHOD).filter((step) => finished.includes(step.stage));
  return byCentres(
    apply(cube, [...movesIn({ steps }), ...invert([...pick(AUFS, random), ...usualMoves(each)])]),
  );
}

function stepsFor(cube: Cube, method: TutorMethod, twoLooks: Stage[] = []): readonly Step[] {
  const solve = TUTOR_SOLVERS[method];
  const solved = solve({ cube, firstLayer: centreOf('D'), style: { twoLooks } }, untimed(Infinity));
  return solved.ok ? solved.value.steps : [];
}
