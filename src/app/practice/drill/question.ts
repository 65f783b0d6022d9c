// A drill's question, and the scramble that sets it up on a real cube.
import { apply, type Cube } from '../../../cube/cube.ts';
import { FACES } from '../../../cube/geometry.ts';
import { isMet } from '../../../cube/goal.ts';
import { invert, type Move, shortest } from '../../../cube/move.ts';
import { type Case, onlyOrients } from '../../../methods/cases.ts';
import type { GoalName } from '../../../methods/named-goals.ts';
import { answerTo, cubeShowing, disguisedScramble, isLikeAlgorithm } from '../../../practice/drill-case.ts';
import type { OwnAlgorithms } from '../../../solve/lesson.ts';
import { pick, type Random } from '../../../solve/random.ts';
import { movesIn } from '../../../solve/solver.ts';
import type { SolverWorker } from '../../ports.ts';

export interface Question {
  readonly wanted: Case;
  /** With its last layer on top, in the colours of the course. */
  readonly cube: Cube;
  /** It sets the case up on a real cube. */
  readonly scramble?: readonly Move[];
  /** A new case comes with its algorithm in view. */
  readonly isNew?: boolean;
}

interface Setting {
  readonly worker: SolverWorker;
  readonly random: Random;
  readonly own: OwnAlgorithms;
  /** The smart cube, if there is one, as the drill has it held. */
  readonly held?: Cube;
}

const SET_UPS_TO_CHOOSE_FROM = 12;

export async function questionForRealCube(wanted: Case, setting: Setting): Promise<Question> {
  const { worker, random } = setting;
  const cube = cubeShowing(wanted, random);
  const short = await withShortSetUp({ wanted, cube }, setting);
  if (short) return short;
  return { wanted, cube, scramble: await disguisedScramble(cube, random, (each) => solveWith(worker, each)) };
}

/** A smart cube is known, so a case that only orients may lie over whatever its last layer has. */
async function withShortSetUp(
  { wanted, cube }: Question,
  { worker, random, own, held }: Setting,
): Promise<Question | undefined> {
  if (!held || wanted.aim || !onlyOrients(wanted) || !isMet(wanted.to, held)) return undefined;
  const goal = wanted.set as GoalName;
  const request = { cube, goal, layers: FACES.join(''), count: SET_UPS_TO_CHOOSE_FROM };
  const found = await worker.find(request, () => undefined);
  const { algorithm } = answerTo(cube, wanted, own);
  const solutions = found.ok ? found.value.solutions : [];
  const others = solutions.filter(({ moves }) => !isLikeAlgorithm(moves, algorithm));
  if (others.length === 0) return undefined;
  const scramble = invert(pick(others, random).moves).map(shortest);
  return { wanted, cube: apply(held, scramble), scramble };
}

async function solveWith(worker: SolverWorker, cube: Cube): Promise<Move[]> {
  const solved = await worker.solve({ cube }, { method: 'two-phase' });
  if (!solved.ok) throw new RangeError(solved.error.code);
  return movesIn(solved.value);
}
