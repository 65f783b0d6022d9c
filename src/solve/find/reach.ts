// What some layers can do to a cube at all, however many turns they take.
import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { range } from '../../cube/numbers.ts';
import { placesOf } from '../../cube/orientation.ts';
import { Group, type Permutation, type Requirement } from './group.ts';
import type { TurnSet } from './layers.ts';
import { meets, slotAt, type Target } from './target.ts';

/** Why no turns of the layers meet the goal. The earliest that applies is given. */
export type Obstacle = (typeof EASIER_QUESTIONS)[number][0] | 'combination';

type Question = (requirements: readonly Requirement[], reach: Reach) => boolean;

const EASIER_QUESTIONS = [
  ['piece', (all, reach) => reach.canDoEach(all.map(inAnyOrientation))],
  ['flipped-edge', (all, reach) => reach.canDoEach(ofSize(2, all))],
  ['twisted-corner', (all, reach) => reach.canDoEach(ofSize(3, all))],
  ['corner-order', (all, reach) => reach.canDo(ofSize(3, all).map(inAnyOrientation))],
  ['edge-order', (all, reach) => reach.canDo(ofSize(2, all).map(inAnyOrientation))],
] as const satisfies readonly (readonly [string, Question])[];

const reaches = new Map<string, Reach>();

export class Reach {
  /** For each turn, where it takes each place. */
  readonly destinations: readonly Permutation[];
  /** For each place, those that its sticker can be brought to. */
  readonly orbits: readonly ReadonlySet<number>[];
  private readonly generators: readonly Permutation[];
  private group: Group | undefined;

  private constructor({ turns }: TurnSet) {
    this.destinations = turns.map((turn) => [...placesOf(apply(SOLVED, [turn]))]);
    this.generators = this.destinations.filter((_, turn) => turn % 3 === 0);
    this.orbits = range(54).map((start) => this.orbitOf(start));
  }

  static of(set: TurnSet): Reach {
    const reach = reaches.get(set.key) ?? new Reach(set);
    reaches.set(set.key, reach);
    return reach;
  }

  /** Nothing, if the layers can bring one of the cubes to the target. */
  obstacleTo(target: Target, cubes: readonly Cube[]): Obstacle | undefined {
    if (meets(target, SOLVED) && cubes.some((cube) => this.canSolve(cube))) return undefined;
    const options = cubes.flatMap((cube) => requirementsFor(target, cube));
    if (options.some((option) => this.canDo(option))) return undefined;
    let left = options;
    for (const [obstacle, isPossible] of EASIER_QUESTIONS) {
      left = left.filter((option) => isPossible(option, this));
      if (left.length === 0) return obstacle;
    }
    return 'combination';
  }

  /** Each by itself, whatever happens to the others. */
  canDoEach(requirements: readonly Requirement[]): boolean {
    return requirements.every(({ from, to }) => to.some((place) => this.orbits[from].has(place)));
  }

  canDo(requirements: readonly Requirement[]): boolean {
    if (!this.canDoEach(requirements)) return false;
    const choices = ({ from, to }: Requirement): number =>
      to.filter((place) => this.orbits[from].has(place)).length;
    const ordered = requirements.toSorted((a, b) => choices(a) - choices(b));
    return new Group(
      this.generators,
      ordered.map(({ from }) => from),
    ).canDo(ordered);
  }

  private canSolve(cube: Cube): boolean {
    this.group ??= new Group(this.generators);
    return this.group.has([...cube]);
  }

  private orbitOf(start: number): Set<number> {
    const orbit = new Set([start]);
    for (const place of orbit) this.generators.forEach((generator) => orbit.add(generator[place]));
    return orbit;
  }
}

/** One list for each ending. */
function requirementsFor(target: Target, cube: Cube): Requirement[][] {
  const now = placesOf(cube);
  return target.flatMap(({ stickers, endings }) =>
    endings.map((ending) => stickers.map((sticker, at) => ({ from: now[sticker], to: ending[at] }))),
  );
}

function inAnyOrientation({ from, to }: Requirement): Requirement {
  return { from, to: to.flatMap(slotAt) };
}

function ofSize(stickers: number, requirements: readonly Requirement[]): Requirement[] {
  return requirements.filter(({ from }) => slotAt(from).length === stickers);
}
