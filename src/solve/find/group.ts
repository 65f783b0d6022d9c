// The group that some turns generate, as a chain of stabilisers (Knuth's form of the Schreier-Sims algorithm).
import { centreOf } from '../../cube/geometry.ts';
import { range } from '../../cube/numbers.ts';
import { placesOf } from '../../cube/orientation.ts';
import { CORNERS, EDGES } from '../../cube/pieces.ts';

/** For each place, where its sticker goes. */
export type Permutation = readonly number[];

/** The sticker at a place must go to one of some places. */
export interface Requirement {
  readonly from: number;
  readonly to: readonly number[];
}

/** The permutations that leave the places of all earlier levels alone. */
interface Level {
  readonly place: number;
  readonly generators: Permutation[];
  /** For each place that this one can go to, a permutation that takes it there, and its inverse. */
  readonly ways: Map<number, { forward: Permutation; back: Permutation }>;
}

const IDENTITY = range(54);
/** Only the identity leaves all of these alone. */
const BASE = [...CORNERS, ...EDGES].map(([first]) => first).concat(centreOf('U'), centreOf('F'));

export class Group {
  private readonly levels: Level[];

  /** `canDo` needs its requirements' places to come first, in the same order. */
  constructor(generators: readonly Permutation[], firstPlaces: readonly number[] = []) {
    this.levels = [...new Set([...firstPlaces, ...BASE])].map((place) => ({
      place,
      generators: [],
      ways: new Map([[place, { forward: IDENTITY, back: IDENTITY }]]),
    }));
    for (const generator of generators) this.add(0, generator);
  }

  has(permutation: Permutation, depth = 0): boolean {
    if (depth === this.levels.length) return true;
    const { place, ways } = this.levels[depth];
    const way = ways.get(permutation[place]);
    return way !== undefined && this.has(composed(permutation, way.back), depth + 1);
  }

  /** Whether one permutation meets all the requirements. */
  canDo(requirements: readonly Requirement[], depth = 0, soFar: Permutation = IDENTITY): boolean {
    if (depth === requirements.length) return true;
    return [...this.levels[depth].ways].some(
      ([place, { forward }]) =>
        requirements[depth].to.includes(soFar[place]) &&
        this.canDo(requirements, depth + 1, composed(forward, soFar)),
    );
  }

  private add(depth: number, permutation: Permutation): void {
    if (this.has(permutation, depth)) return;
    const { generators, ways } = this.levels[depth];
    generators.push(permutation);
    for (const { forward } of Array.from(ways.values())) this.extend(depth, composed(forward, permutation));
  }

  private extend(depth: number, permutation: Permutation): void {
    const { place, generators, ways } = this.levels[depth];
    const known = ways.get(permutation[place]);
    if (known) return this.add(depth + 1, composed(permutation, known.back));
    ways.set(permutation[place], { forward: permutation, back: [...placesOf(permutation)] });
    for (const generator of generators) this.extend(depth, composed(permutation, generator));
  }
}

function composed(first: Permutation, second: Permutation): Permutation {
  return first.map((place) => second[place]);
}
