// Writes a solve's steps down, once it is known where each ends.
import { apply, type Cube } from '../../cube/cube.ts';
import { centreOf, isCentre } from '../../cube/geometry.ts';
import { type Goal, reachesTop } from '../../cube/goal.ts';
import { sliceTurns } from '../../cube/metrics.ts';
import { isRotation, layerAt, type Move, shortest, SLICE, WHOLE_CUBE } from '../../cube/move.ts';
import { range } from '../../cube/numbers.ts';
import { orientations } from '../../cube/orientation.ts';
import type { Slot } from '../../cube/pieces.ts';
import { layersNamed } from '../../solve/find/layers.ts';
import { type Case, isIntuitive } from '../cases.ts';
import { PAIRS } from '../goals.ts';
import { caseOn, recognise } from '../recognition.ts';
import { SET_NAMES, type SetName } from '../sets/all.ts';
import { doubled, type HeldMove, joined, keptWriting } from './as-held.ts';
import { type Cut, cutsOf } from './cut.ts';
import { easiestWriting } from './easiest-writing.ts';
import type { Fit } from './fit.ts';
import { holdOf, rotationsBetween, writtenAtHome } from './holds.ts';
import type { SolveStep, SolveSteps, StepTiming } from './types.ts';

const ALL_HOLDS = range(24);
const [FRONT, BACK] = [centreOf('F'), centreOf('B')];
/** Smart cubes report the two faces of a slice within this time. */
const SLICE_MS = 100;

interface Given {
  readonly start: Cube;
  readonly moves: readonly Move[];
  readonly times: readonly number[] | undefined;
  /** The hold after each number of the moves. */
  readonly holds: readonly number[];
}

/** Writes the steps one after another, each from the cube that the last has left. */
export class Writer {
  private cube: Cube;
  private readonly hasOnlyFaces: boolean;

  constructor(
    private readonly fit: Fit,
    private readonly given: Given,
  ) {
    this.cube = given.start;
    this.hasOnlyFaces = given.moves.every(({ layers }) => !(layers & SLICE));
  }

  solveSteps(): SolveSteps {
    const { method, steps, ends } = this.fit;
    const stages = steps.map(({ name, set }, at) => {
      const found = set && caseOn(set, this.fit.cubeAt(ends[at - 1] ?? 0));
      return { name, end: ends[at], case: found && !isIntuitive(found) ? found : undefined };
    });
    const cuts = cutsOf(this.fit, this.given.times);
    return { method, stages, steps: cuts.map((cut, at) => this.stepOf(cut, at === 0)) };
  }

  private stepOf(cut: Cut, isFirst: boolean): SolveStep {
    const start = this.cube;
    const held = cut.from < cut.to || isFirst ? this.write(cut, isFirst) : [];
    const moves = held.map(({ move }) => shortest(move));
    const aim = isFirst
      ? { regrip: rotationsBetween(holdOf(start), this.fit.hold), goal: cut.goal }
      : { regrip: [], goal: this.asHeld(cut.goal) };
    const facts = { stm: sliceTurns(moves), case: this.caseOf(cut), timing: this.timingOf(cut, held) };
    this.cube = apply(start, moves);
    return { name: cut.name, looks: cut.looks, layers: cut.step.moves, moves, start, ...aim, ...facts };
  }

  private write({ from, to, step }: Cut, isFirst: boolean): HeldMove[] {
    const { moves, times, holds } = this.given;
    const turns = moves.slice(from, to).map((move, at) => ({ move, ms: times?.[from + at] }));
    const startsIn = isFirst && this.fit.isByBlock ? ALL_HOLDS : this.uprightHolds(from);
    const ends = { startsIn, endsIn: to === moves.length ? ALL_HOLDS : this.uprightHolds(to) };
    if (!this.hasOnlyFaces)
      return keptWriting({ ...ends, turns: doubled(turns) }, holds[from], holdOf(this.cube));
    // Untimed moves that are upright as they stand were written by someone, who would have written any rotation.
    const mayRotate =
      !this.fit.isByBlock && (times !== undefined || !this.uprightHolds(0).includes(holds[0]));
    const atHome = turns.map(({ move, ms }) => ({ move: writtenAtHome(holds[0], move), ms }));
    const segment = { ...ends, turns: joined(atHome, this.fit.isByBlock ? Infinity : SLICE_MS) };
    return easiestWriting(segment, holdOf(this.cube), { usual: layersNamed(step.moves), mayRotate, isFirst });
  }

  /** The holds that have the first layer at the bottom, or the first block at the bottom left. */
  private uprightHolds(at: number): number[] {
    const { steps, states, hold } = this.fit;
    const { goal } = steps[0];
    const places = goal.solved.slice(0, this.fit.isByBlock ? 2 : 1);
    const wanted = orientations()[hold].cube;
    const isUpright = (held: Cube): boolean =>
      places.every((place) => states.cubes[at][held[place]] === wanted[place]);
    // ZZ's edges are oriented for one axis, which must stay in front.
    const keepsAxis = (held: Cube): boolean =>
      goal.oriented.length === 0 || [wanted[FRONT], wanted[BACK]].includes(held[FRONT]);
    return ALL_HOLDS.filter(
      (each) => isUpright(orientations()[each].cube) && keepsAxis(orientations()[each].cube),
    );
  }

  /** A goal of the fit's hold, for the cube as it is held now. */
  private asHeld(goal: Goal): Goal {
    const [fitted, now] = [this.fit.hold, holdOf(this.cube)].map((hold) => orientations()[hold]);
    if (this.fit.isByBlock || fitted === now || reachesTop({ ...goal, oriented: [] })) return goal;
    // The centres come first in a goal, and stay there.
    const solved = goal.solved.map((place) => (isCentre(place) ? place : now.places[fitted.cube[place]]));
    return { solved, oriented: goal.oriented };
  }

  private caseOf({ step, from, to, goal, name }: Cut): Case | undefined {
    // Two steps that were done in one look are named after their set.
    const set = SET_NAMES.find((each) => each === name) ?? step.set;
    if (!set || from === to) return undefined;
    const cube = this.fit.cubeAt(from);
    return step.parts ? pairCase(set, cube, goal) : caseOn(set, cube);
  }

  private timingOf({ from, to }: Cut, held: readonly HeldMove[]): StepTiming | undefined {
    const { times } = this.given;
    if (!times) return undefined;
    const [begin, end] = [times[from - 1] ?? 0, times[to - 1] ?? 0];
    const first = from === 0 ? held[0] : held.find(({ move }) => !isRotation(move) && !isTopTurn(move));
    return { begin, end, recognition: (first?.ms ?? end) - begin, moves: held.map(({ ms = begin }) => ms) };
  }
}

/** A wide turn of the bottom is one too, with a rotation. */
function isTopTurn({ axis, layers }: Move): boolean {
  return axis === 1 && (layers === layerAt(1) || layers === (WHOLE_CUBE ^ layerAt(1)));
}

/** The case of the one pair that a step put in, seen with its slot at the front right. Two at once have none. */
function pairCase(set: SetName, cube: Cube, goal: Goal): Case | undefined {
  const isIn = (pair: readonly Slot[]): boolean => pair.flat().every((place) => cube[place] === place);
  const added = PAIRS.filter((pair) => goal.solved.includes(pair[0][0]) && !isIn(pair));
  if (added.length !== 1) return undefined;
  const turns = -PAIRS.indexOf(added[0]);
  return recognise(set, apply(cube, [{ axis: 1, layers: WHOLE_CUBE, turns }]))?.found;
}
