// Setting a last-layer case up, and its answer.
import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { invert, type Move, simplify } from '../cube/move.ts';
import { byCentres } from '../cube/orientation.ts';
import { type Case, casesIn } from '../learn/cases/cases.ts';
import { recognise } from '../learn/cases/last-layer.ts';
import { perform } from '../learn/cases/own.ts';
import { algorithmMoves, Position, TOP_TURNS } from '../learn/position.ts';
import { isFinished } from '../learn/stages.ts';
import type { OwnAlgorithms } from '../solve/lesson.ts';
import { pick, type Random } from '../solve/random.ts';

/** The moves that show a case at a random angle; under an OLL lies any PLL. */
export function setupOf(wanted: Case, random: Random): Move[] {
  const beneath = wanted.set === 'oll' ? algorithmMoves(pick(casesIn('pll'), random).algorithm) : [];
  const before = pick(TOP_TURNS, random);
  const after = pick(TOP_TURNS, random);
  return [...beneath, ...before, ...invert(algorithmMoves(wanted.algorithm)), ...after];
}

export function cubeShowing(wanted: Case, random: Random): Cube {
  return byCentres(apply(SOLVED, setupOf(wanted, random)));
}

/** The learner's algorithm for the case on a cube, between the turns of the top that it needs there. */
export interface Answer {
  readonly before: readonly Move[];
  readonly algorithm: readonly Move[];
  readonly after: readonly Move[];
}

export function answerTo(cube: Cube, wanted: Case, own: OwnAlgorithms): Answer {
  const start = new Position(cube);
  const ready = recognise(start, wanted.set === 'oll' ? 'oll' : 'pll')?.ready ?? start;
  const ends = perform(ready, wanted, own).topTurns('match');
  const finished = ends.find((end) => isFinished(wanted.stage, end)) ?? ends[0];
  return {
    before: finished.movesFor('line-up'),
    algorithm: finished.movesFor('algorithm', 'own-algorithm'),
    after: finished.movesFor('match'),
  };
}

/** No PLL needs more than 14 turns, so a longer scramble is no plain algorithm backwards. */
const SHORTEST_DISGUISE = 15;
const LONGEST_DETOUR = 7;
const MOST_TRIES = 12;

/** Face turns that make the cube from a solved one, by a way round that does not give the case away. */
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

/** Turns of the search's second phase, since its first would only take any others back. */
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
