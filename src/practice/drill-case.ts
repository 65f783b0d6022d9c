// Setting a drill's case up, judging the attempt, and giving the answer.
import { apply, type Cube, facelets, isSameCube, SOLVED } from '../cube/cube.ts';
import { AUFS, invert, type Move, simplify } from '../cube/move.ts';
import { range } from '../cube/numbers.ts';
import { byCentres } from '../cube/orientation.ts';
import { type Case, DRILL_CASES, endsWithAuf, isSetName, usualMoves } from '../methods/cases.ts';
import { perform, performCase } from '../learn/own-algorithms.ts';
import { algorithmMoves, betweenAufs } from '../methods/algorithms.ts';
import { ALL_BUT_TOP_EDGES, BLOCKS_AND_CORNERS, FIRST_BLOCK, TOP_FACE } from '../methods/goals.ts';
import { Position } from '../learn/position.ts';
import { type Goal, heldFor, implies, isMet } from '../cube/goal.ts';
import type { OwnAlgorithms } from '../solve/lesson.ts';
import { pick, type Random } from '../solve/random.ts';

const SLICE_TURNS = ['M', "M'", 'M2'].map(algorithmMoves);
const SLICE_SHUFFLE_LENGTH = 14;
const permutationsByGoal = new WeakMap<Goal, Move[][]>();

/** The moves that show a case at a random angle, with whatever its algorithm need not solve shuffled. */
export function setupOf(wanted: Case, random: Random): Move[] {
  if (wanted.aim === 'exact') return invert(usualMoves(wanted));
  const beneath = pick(permutationsKeeping(wanted.to), random);
  const moves = [...beneath, ...pick(AUFS, random), ...invert(usualMoves(wanted)), ...pick(AUFS, random)];
  return leavesSliceFree(wanted.to) ? [...sliceShuffle(random), ...moves] : moves;
}

/** Moves for each order of the last layer's pieces that meets a goal, the solved one too. */
function permutationsKeeping(goal: Goal): Move[][] {
  const known = permutationsByGoal.get(goal);
  if (known) return known;
  const algorithms = DRILL_CASES.filter(({ from }) => from === TOP_FACE).map(usualMoves);
  const all = algorithms.flatMap(betweenAufs);
  const byCube = new Map([[], ...all].map((moves) => [facelets(apply(SOLVED, moves)), moves]));
  const kept = [...byCube.values()].filter((moves) => isMet(goal, apply(SOLVED, moves)));
  permutationsByGoal.set(goal, kept);
  return kept;
}

function leavesSliceFree(goal: Goal): boolean {
  return isMet(goal, apply(SOLVED, SLICE_TURNS[0]));
}

function sliceShuffle(random: Random): Move[] {
  return range(SLICE_SHUFFLE_LENGTH).flatMap(() => [...pick(SLICE_TURNS, random), ...pick(AUFS, random)]);
}

/** The centres are at home, so that a scramble of face turns leaves the blocks in the person's colours. */
export function cubeShowing(wanted: Case, random: Random): Cube {
  const setup = setupOf(wanted, random);
  const firsts = leavesSliceFree(wanted.to) ? [[], ...SLICE_TURNS] : [[]];
  const cubes = firsts.map((first) => byCentres(apply(SOLVED, [...first, ...setup])));
  const [blockSticker] = FIRST_BLOCK.solved;
  return cubes.find((cube) => cube[blockSticker] === blockSticker) ?? cubes[0];
}

/** Each before any that asks more. */
const PARTLY_SOLVED = { top: TOP_FACE, blocks: BLOCKS_AND_CORNERS, corners: ALL_BUT_TOP_EDGES };
export type RequiredStart = keyof typeof PARTLY_SOLVED | 'cube';

/** A scramble shows its case from any cube that meets the case's goal. */
export function startFor(cases: readonly Case[]): RequiredStart {
  const serves = (start: Goal): boolean => cases.every(({ to }) => implies(start, to));
  return (Object.entries(PARTLY_SOLVED).find(([, start]) => serves(start))?.[0] ?? 'cube') as RequiredStart;
}

/** `scrambled` has earlier work apart, as in the middle of an algorithm. `unsolved` has it together, and the case not done. */
export type Outcome = 'solved' | 'needs-auf' | 'unsolved' | 'scrambled';

/** For a cube that `setupOf` made, however it has been turned and held since. */
export function outcomeOf({ from, to }: Case, cube: Cube): Outcome {
  const held = heldFor(from, cube);
  if (isMet(to, held)) return 'solved';
  if (!isMet({ ...from, oriented: [] }, held)) return 'scrambled';
  if (!isAufFrom(to, held)) return 'unsolved';
  return endsWithAuf({ to }) ? 'needs-auf' : 'solved';
}

function isAufFrom(goal: Goal, cube: Cube): boolean {
  return AUFS.some((auf) => isMet(goal, apply(cube, auf)));
}

/** The learner's algorithm for the case on a cube, between the turns of the top that it needs there. */
export interface DrillAnswer {
  readonly before: readonly Move[];
  readonly algorithm: readonly Move[];
  readonly after: readonly Move[];
}

export function answerTo(cube: Cube, wanted: Case, own: OwnAlgorithms): DrillAnswer {
  const start = new Position(cube);
  const performed = isSetName(wanted.set) ? performCase(start, wanted.set, own) : undefined;
  const tries = performed ? [performed] : start.topTurns().map((ready) => perform(ready, wanted, own));
  const ends = tries.flatMap((made) => made.topTurns('match'));
  const finished = ends.find((end) => isMet(wanted.to, end.cube)) ?? ends[0];
  return {
    before: finished.movesFor('line-up'),
    algorithm: finished.movesFor('algorithm', 'own-algorithm'),
    after: finished.movesFor('match'),
  };
}

/** Whether the moves do what the algorithm does, from some angle, so that backwards they would give it away. */
export function isLikeAlgorithm(moves: readonly Move[], algorithm: readonly Move[]): boolean {
  const effect = byCentres(apply(SOLVED, algorithm));
  return betweenAufs(moves).some((each) => isSameCube(apply(SOLVED, each), effect));
}

/** Any permutation of the last layer takes at most 14 turns, so a longer scramble is not just its algorithm backwards. */
const SHORTEST_DISGUISE = 15;
const LONGEST_DETOUR = 7;
const MOST_TRIES = 12;

/** Face turns that make the cube from a solved one, by a detour, so that they do not give the case away. */
export async function disguisedScramble(
  cube: Cube,
  random: Random,
  solve: (cube: Cube) => Promise<readonly Move[]>,
): Promise<Move[]> {
  let scramble: Move[] = [];
  for (let tries = 0; tries < MOST_TRIES && scramble.length < SHORTEST_DISGUISE; tries++) {
    const detour = detourOf(Math.min(2 + 2 * tries, LONGEST_DETOUR), random);
    const solution = await solve(apply(cube, detour));
    scramble = simplify(invert([...detour, ...solution]));
  }
  return scramble;
}

/** Only turns of the search's second phase are used, since its first phase would undo any others. */
function detourOf(length: number, random: Random): Move[] {
  const pairs = [
    ['F2', 'B2'],
    ['U', "U'", 'D', "D'"],
    ['R2', 'L2'],
  ];
  const first = random(pairs.length);
  const turns = Array.from({ length }, (_, at) => pick(pairs[(first + at) % pairs.length], random));
  return turns.flatMap(algorithmMoves);
}
