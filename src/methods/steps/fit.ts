// Where a solve passes each goal of a method, and which method it was by.
import type { Cube } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { type Goal, goalOf, heldFor, reachesTop } from '../../cube/goal.ts';
import { range } from '../../cube/numbers.ts';
import { orientations, renumbered } from '../../cube/orientation.ts';
import { EDGES_ORIENTED, FIRST_BLOCK } from '../goals.ts';
import { type Method, type MethodName, METHODS, type MethodStage } from '../methods.ts';
import type { MethodStep } from '../types.ts';
import { bitsFor, type States } from './states.ts';

/** A solve seen as one method's. */
export class Fit {
  readonly steps: Method<MethodStage>;
  /** The number of the orientation in which a solved cube has the solver's bottom and front colours. */
  readonly hold: number;
  /** For each of the method's steps, how many moves had been made when it ended. */
  readonly ends: readonly number[];

  constructor(
    readonly method: MethodName,
    readonly states: States,
  ) {
    this.steps = METHODS[method];
    this.hold = this.earliestHold();
    const ends: number[] = [];
    for (const { goal } of this.steps.slice(0, -1)) ends.push(this.firstMeeting(goal, ends.at(-1)));
    this.ends = [...ends, states.last];
  }

  /** Whether a block tells how the cube is held, and not the centres. */
  get isByBlock(): boolean {
    return this.steps[0].givesHold ?? false;
  }

  /** The cube after so many moves, held and numbered as the method's goals have it. */
  cubeAt(at: number): Cube {
    return heldFor(this.steps[0].goal, renumbered(this.states.cubes[at], orientations()[this.hold].places));
  }

  meets(goal: Goal, at: number): boolean {
    return this.states.meets(at, bitsFor(goal, this.hold));
  }

  firstMeeting(goal: Goal, from?: number): number {
    return this.states.firstMeeting(bitsFor(goal, this.hold), from);
  }

  shareMeeting(goal: Goal, from: number, to: number): number {
    return this.states.shareMeeting(bitsFor(goal, this.hold), from, to);
  }

  /** The goals of a step's parts that are met. */
  partsDone(step: number, at: number): Goal[] {
    return partGoals(this.steps, step).filter((goal) => this.meets(goal, at));
  }

  /** The colours in which the last step below the top layer was done first, and then each step before it. */
  private earliestHold(): number {
    const lower = this.steps.filter(({ goal }, at) => at === 0 || !reachesTop(goal));
    let holds = HOLD_NUMBERS;
    for (const { goal } of lower.toReversed()) {
      let earliest = this.states.last;
      const ends = holds.map((hold) => {
        const end = this.states.firstMeeting(
          bitsFor(goal, hold),
          0,
          Math.min(earliest + 1, this.states.last),
        );
        earliest = Math.min(earliest, end);
        return end;
      });
      holds = holds.filter((_, at) => ends[at] === earliest);
    }
    return holds[0];
  }
}

/** Where colours tie, the bottom is the first in the order of the faces. */
const HOLD_NUMBERS = range(24).sort(
  (a, b) => orientations()[a].cube[centreOf('D')] - orientations()[b].cube[centreOf('D')],
);

const goalsOfParts = new WeakMap<MethodStep, Goal[]>();

/** Each of a step's parts on top of the step before. */
export function partGoals(steps: Method, step: number): Goal[] {
  const goals =
    goalsOfParts.get(steps[step]) ??
    steps[step].parts?.map((solved) => goalOf({ solved }, steps[step - 1].goal)) ??
    [];
  goalsOfParts.set(steps[step], goals);
  return goals;
}

/** No pair goes in with fewer turns. */
const SHORTEST_PAIR = 3;
/** The fewest turns in which a beginner puts a middle edge in. */
const MIDDLE_EDGE = 7;
/** More turns than this are not planned in inspection. */
const LONGEST_PLANNED_START = 13;
/** A cross's last few turns often leave the edges' orientation as it is, whatever the method. */
const LONGEST_LUCKY_LINE = 4;

/** The signs of each method, tried in this order. Every solve passes CFOP's goals, which `layers` has. */
const SIGNS: Record<MethodName, (fit: Fit, layers: Fit) => boolean> = {
  /** The blocks, and then the corners, stood well before two layers did, and the first block was kept meanwhile. */
  roux(fit, layers) {
    const [first, second, corners, end] = fit.ends;
    const isBuilt = second - first >= SHORTEST_PAIR && fit.shareMeeting(FIRST_BLOCK, corners, end) > 0.7;
    return isBuilt && corners + 2 <= layers.ends[1] && fit.shareMeeting(FIRST_BLOCK, first, second) > 0.5;
  },
  /** The edges were oriented on purpose before the pairs, and stayed so. */
  zz(fit) {
    const [line, twoLayers] = fit.ends;
    const oriented = fit.firstMeeting(EDGES_ORIENTED);
    const pairsAllowed = line - oriented > LONGEST_LUCKY_LINE ? 1 : 0;
    const isOnPurpose = oriented > 0 && (oriented < line || line <= LONGEST_PLANNED_START);
    const isFirst = fit.partsDone(1, line).length <= pairsAllowed && twoLayers - line >= 4 * SHORTEST_PAIR;
    return isOnPurpose && isFirst && fit.shareMeeting(EDGES_ORIENTED, line, twoLayers) > 0.9;
  },
  /** The first layer was whole while most of the middle edges were not in. */
  beginner(fit) {
    const [cross, layer, middle] = fit.ends;
    return (
      layer - cross >= SHORTEST_PAIR &&
      fit.partsDone(2, layer).length <= 1 &&
      middle - layer >= 2 * MIDDLE_EDGE
    );
  },
  /** Pairs went in after the cross, and took turns of their own. */
  cfop(fit) {
    const [cross, twoLayers] = fit.ends;
    const pairsLeft = 4 - fit.partsDone(1, cross).length;
    return (
      twoLayers - cross >= SHORTEST_PAIR * Math.max(1, pairsLeft - 1) &&
      (pairsLeft >= 2 || cross <= LONGEST_PLANNED_START)
    );
  },
};

/** There is none for a solve that shows no method's signs. */
export function likeliestFit(states: States): Fit | undefined {
  const layers = new Fit('cfop', states);
  for (const [method, hasSigns] of Object.entries(SIGNS)) {
    const fit = method === layers.method ? layers : new Fit(method as MethodName, states);
    if (hasSigns(fit, layers)) return fit;
  }
  return undefined;
}
