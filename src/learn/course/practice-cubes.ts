// Fresh cubes to practise on. Each has its first layer at the bottom.
import { apply, type Cube } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { invert, type Move } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import { type Method, type Stage, STAGES } from '../../solve/lesson.ts';
import { randomCube } from '../../solve/random-state.ts';
import { pick, type Random } from '../../solve/random.ts';
import { movesIn, type Step, untimed } from '../../solve/solver.ts';
import { type Case, cubeSolvedBy } from '../cases/cases.ts';
import { solveAsBeginner } from '../methods/beginner.ts';
import { solveByCfop } from '../methods/cfop.ts';
import { randomCross } from '../methods/cross.ts';
import { algorithmMoves, TOP_TURNS } from '../position.ts';
import { type StageUnit, UNITS } from './units.ts';

/** It meets the stage as a random cube would, and the tutor's moves for the stage then leave it solved. */
export function cubeNeeding(unit: StageUnit, random: Random): Cube {
  const { method, stage, inTwoLooks } = UNITS[unit];
  const planned = stepsFor(randomCube(random), method, inTwoLooks ? [stage] : []);
  const steps = planned.filter((step) => step.stage === stage);
  const isSkip = steps.every(({ lesson }) => lesson?.situation === 'top-turn');
  return isSkip ? cubeNeeding(unit, random) : cubeSolvedBy(movesIn({ steps }));
}

export function cubeWithCrossOf(length: number, random: Random): Cube {
  return before(randomCross(length, random), 'cross', random);
}

/** Only the front-right pair is out of its slot. */
export function cubeWithPair({ algorithm }: Case, random: Random): Cube {
  return before([...pick(TOP_TURNS, random), ...algorithmMoves(algorithm)], 'f2l', random);
}

/** A cube on which the moves finish a stage of CFOP, and leave the rest at random. */
function before(moves: readonly Move[], stage: 'cross' | 'f2l', random: Random): Cube {
  const cube = randomCube(random);
  const finished: readonly string[] = STAGES.cfop.slice(0, STAGES.cfop.indexOf(stage) + 1);
  const steps = stepsFor(cube, 'cfop').filter((step) => finished.includes(step.stage));
  return byCentres(apply(cube, [...movesIn({ steps }), ...invert(moves)]));
}

function stepsFor(cube: Cube, method: Method, twoLooks: Stage[] = []): readonly Step[] {
  const solve = method === 'cfop' ? solveByCfop : solveAsBeginner;
  const solved = solve({ cube, firstLayer: centreOf('D'), style: { twoLooks } }, untimed(Infinity));
  return solved.ok ? solved.value.steps : [];
}
