// The shortest moves for a step of a solve.
import { apply, type Cube } from '../../cube/cube.ts';
import { byGoal, type Goal, reachesTop } from '../../cube/goal.ts';
import type { Move } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import { FACE_TURNS, layersNamed } from '../../solve/find/layers.ts';
import { findNow } from '../../solve/find/run.ts';
import type { Query } from '../../solve/find/search.ts';
import type { TableStore } from '../../solve/find/tables.ts';
import { targetOf, upToAuf } from '../../solve/find/target.ts';
import { SOLVED_CUBE } from '../goals.ts';
import { ROUX } from '../roux.ts';
import type { SolveStep } from '../steps/types.ts';

export interface SearchLimits {
  /** How long one search may take, by the clock `now`. */
  readonly ms: number;
  readonly now: () => number;
  readonly store?: TableStore;
}

type StepToSolve = Pick<SolveStep, 'name' | 'start' | 'regrip' | 'goal' | 'layers'>;

/** They begin with the step's regrip. There are none if no search within the limits has proved any shortest. */
export function bestFor(step: StepToSolve, limits: SearchLimits, maxLength?: number): Move[] | undefined {
  if (maxLength !== undefined && maxLength < 0) return undefined;
  const end = limits.now() + limits.ms;
  const found = findNow({ ...queryFor(step), maxLength }, limits.store, () => limits.now() > end);
  const shortest = found.ok ? found.value.solutions.at(0) : undefined;
  return shortest && [...step.regrip, ...shortest.moves];
}

/** Roux's steps are searched in their usual layers, and all others in turns of the faces. */
export function isInFaceTurns({ name }: StepToSolve): boolean {
  return !ROUX.some((step) => step.name === name);
}

export function isWholeCube({ solved }: Goal): boolean {
  return solved.length === SOLVED_CUBE.solved.length;
}

/** The cube after the regrip, with each sticker numbered by the place where the step wants it. */
export function cubeBefore({ name, start, regrip, goal }: StepToSolve): Cube {
  const held = apply(start, regrip);
  // Until there is a block to give the colours, the centres do.
  return name === ROUX[0].name ? byCentres(held) : byGoal(goal, held);
}

function queryFor(step: StepToSolve): Query {
  const target = targetOf([step.goal]);
  const leavesAuf = reachesTop({ ...step.goal, oriented: [] }) && !isWholeCube(step.goal);
  return {
    cube: cubeBefore(step),
    target: leavesAuf ? upToAuf(target) : target,
    layers: isInFaceTurns(step) ? FACE_TURNS : layersNamed(step.layers),
  };
}
