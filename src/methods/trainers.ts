// The steps that the step trainer sets, their cubes, and their shortest solutions.
import { apply, type Cube, isSameCube } from '../cube/cube.ts';
import { EDGES } from '../cube/pieces.ts';
import { type Goal, heldFor, isFirstSticker, isMet } from '../cube/goal.ts';
import { halfTurns, sliceTurns } from '../cube/metrics.ts';
import { type Move, simplify, WHOLE_CUBE } from '../cube/move.ts';
import { byCentres, orientations, renumbered } from '../cube/orientation.ts';
import { movesOf } from '../notation/parse.ts';
import { FACE_TURNS, layersNamed } from '../solve/find/layers.ts';
import { findNow } from '../solve/find/run.ts';
import type { Query } from '../solve/find/search.ts';
import { targetOf } from '../solve/find/target.ts';
import { randomCube } from '../solve/random-state.ts';
import type { Random } from '../solve/random.ts';
import { CENTRES } from './goals.ts';
import { type GoalName, goalsNamed, shortestWays } from './named-goals.ts';
import type { TrainedStep } from './types.ts';

interface StepData {
  /** The longest lengths that are quick to make, on one colour and on any. */
  readonly longest: readonly [one: number, any: number];
  /** The layers that turn, if not just the faces. A slice then counts as one move. */
  readonly layers?: string;
  /** It stands in the scrambled cube, and so settles the colours. */
  readonly after?: GoalName;
  /** A goal that leaves centres out can be built in several places among them. */
  readonly grips?: readonly string[];
}

export const TRAINERS: Record<TrainedStep, StepData> = {
  cross: { longest: [8, 6] },
  xcross: { longest: [8, 7] },
  eo: { longest: [6, 5] },
  eoline: { longest: [8, 6] },
  eocross: { longest: [9, 7] },
  'first-block': { longest: [7, 5], layers: 'UDLRFBMr', grips: ['', 'x', "x'", 'x2'] },
  'second-block': { longest: [11, 11], layers: 'RUrM', after: 'first-block' },
};

export const TRAINED_STEPS = Object.keys(TRAINERS) as TrainedStep[];

/** On one colour, the step's pieces are those of a solved cube as it is held. */
export interface Challenge {
  readonly step: TrainedStep;
  readonly isAnyColour: boolean;
}

/** A cube to search from, and the rotations that lead to it. */
interface Start {
  readonly rotation: readonly Move[];
  readonly cube: Cube;
}

export function longestFor({ step, isAnyColour }: Challenge): number {
  return TRAINERS[step].longest[Number(isAnyColour)];
}

/** A smart cube reports M as two faces that turn the same way, so such a pair counts as M does. */
export function lengthOf(step: TrainedStep, moves: readonly Move[]): number {
  if (!TRAINERS[step].layers) return halfTurns(moves);
  const slices = moves.slice(1).filter((move, at) => areSlice(moves[at], move));
  return sliceTurns(moves) - slices.length;
}

function areSlice(first: Move, second: Move): boolean {
  const [slice] = movesOf('M');
  const areOpposite =
    (first.layers ^ second.layers) === (WHOLE_CUBE ^ slice.layers) && !(first.layers & second.layers);
  return (
    first.axis === slice.axis &&
    second.axis === slice.axis &&
    areOpposite &&
    (first.turns - second.turns) % 4 === 0
  );
}

export function asksForEdges(step: TrainedStep): boolean {
  return goalsNamed(step)[0].oriented.length > 0;
}

/** The cube may be held any way. */
export function isFinished(challenge: Challenge, cube: Cube): boolean {
  const isAny = hasChoiceOfColour(challenge);
  return goalsNamed(challenge.step).some((goal) => {
    const holds = isAny ? orientations().map(({ moves }) => apply(cube, moves)) : [heldFor(goal, cube)];
    const isHome = (held: Cube): boolean => goal.solved.every((place) => held[place] === place);
    return holds.some((held) => isMet(goal, held) && (isAny || isHome(held)));
  });
}

/** The stickers of the flipped edges. On any colour, that is for the front as the cube is held. */
export function badEdges({ isAnyColour }: Challenge, cube: Cube): number[] {
  const held = isAnyColour ? cube : heldFor(CENTRES, cube);
  const homes = byCentres(held);
  return EDGES.filter(([first]) => !isFirstSticker(homes[first])).flatMap((edge) =>
    edge.map((place) => held[place]),
  );
}

/** A random cube whose shortest solution has exactly this length. */
export function cubeAtLength(challenge: Challenge, length: number, random: Random): Cube {
  const { after } = TRAINERS[challenge.step];
  for (;;) {
    const cube = cubeAtLeast(challenge, length, random);
    const way = shortestWay(challenge, cube, length);
    const nearer = apply(cube, way.slice(0, way.length - length));
    // A scramble of face turns leaves the centres at home. A block that stands must stay where it is.
    const held = heldFor(after ? goalsNamed(after)[0] : CENTRES, nearer);
    if (isSameCube(held, byCentres(held))) return held;
  }
}

/** Every solution of a cube that has none shorter, each after the rotation that it needs. */
export function waysOfLength(challenge: Challenge, length: number, cube: Cube): Move[][] {
  return startsOf(challenge, cube).flatMap((start) =>
    waysFrom(start, challenge.step, { count: 'all', maxLength: length }),
  );
}

/** A rare length is far more common a face turn from a cube that just falls short of it than among random cubes. */
function cubeAtLeast(challenge: Challenge, length: number, random: Random): Cube {
  const { after, layers } = TRAINERS[challenge.step];
  for (;;) {
    const scrambled = randomCube(random);
    const cube = after ? apply(scrambled, shortestWays(after, scrambled)[0]) : scrambled;
    const way = wayWithin(length - 1, challenge, cube);
    if (!way) return cube;
    const turns = !layers && halfTurns(way) === length - 1 ? FACE_TURNS.turns : [];
    const far = turns
      .map((turn) => apply(cube, [turn]))
      .find((next) => !wayWithin(length - 1, challenge, next));
    if (far) return far;
  }
}

/** For a cube that has none shorter than `least`. */
function shortestWay(challenge: Challenge, cube: Cube, least: number): Move[] {
  return wayWithin(least, challenge, cube) ?? shortestWay(challenge, cube, least + 1);
}

function wayWithin(maxLength: number, challenge: Challenge, cube: Cube): Move[] | undefined {
  return startsOf(challenge, cube)
    .flatMap((start) => waysFrom(start, challenge.step, { maxLength }))
    .at(0);
}

function waysFrom(
  { rotation, cube }: Start,
  step: TrainedStep,
  limits: Pick<Query, 'count' | 'maxLength'>,
): Move[][] {
  const layers = layersNamed(TRAINERS[step].layers ?? 'UDLRFB');
  const found = findNow({ cube, target: targetOf(goalsNamed(step)), layers, ...limits });
  return found.ok ? found.value.solutions.map(({ moves }) => [...rotation, ...moves]) : [];
}

function startsOf(challenge: Challenge, cube: Cube): Start[] {
  const { grips = [''] } = TRAINERS[challenge.step];
  const holds = hasChoiceOfColour(challenge)
    ? distinctHolds(goalsNamed(challenge.step))
    : [orientations()[0]];
  return holds.flatMap(({ moves, places }) =>
    grips.map((grip) => {
      const rotation = simplify([...moves, ...movesOf(grip)]);
      return { rotation, cube: renumbered(apply(cube, rotation), places) };
    }),
  );
}

/** One hold for each choice of pieces, such as six for a cross. */
function distinctHolds(goals: readonly Goal[]): ReturnType<typeof orientations> {
  const stickersIn = (held: Cube, { solved, oriented }: Goal): string =>
    [solved, oriented].map((places) => places.map((place) => held[place]).sort((a, b) => a - b)).join('/');
  const keys = orientations().map(({ cube }) => String(goals.map((goal) => stickersIn(cube, goal)).sort()));
  return orientations().filter((_, at) => keys.indexOf(keys[at]) === at);
}

function hasChoiceOfColour({ step, isAnyColour }: Challenge): boolean {
  return isAnyColour && !TRAINERS[step].after;
}
