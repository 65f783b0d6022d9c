import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { faceOf } from '../cube/geometry.ts';
import { invert } from '../cube/move.ts';
import { OLL, PLL } from './algorithms.ts';
import { algorithmMoves, Position, TOP_CORNERS, TOP_EDGES, TOP_TURNS } from './position.ts';

export type CaseSet = 'oll' | 'pll';

export interface LastLayerCase {
  /** Such as `OLL 27` or `PLL T`. Stored drill records use it. */
  readonly id: string;
  readonly name: string;
  readonly set: CaseSet;
  readonly algorithm: string;
}

export const LAST_LAYER_CASES: readonly LastLayerCase[] = [
  ...OLL.map(([shape, algorithm], at) => ({
    id: `OLL ${at + 1}`,
    name: `OLL ${at + 1} (${shape})`,
    set: 'oll' as const,
    algorithm,
  })),
  ...Object.entries(PLL).map(([letter, algorithm]) => ({
    id: `PLL ${letter}`,
    name: `${letter}-perm`,
    set: 'pll' as const,
    algorithm,
  })),
];

const TOP_PLACES = [...TOP_CORNERS, ...TOP_EDGES].flat();

let casesByKey: Map<string, LastLayerCase> | undefined;

/** The cube that a case's algorithm solves. */
export function cubeOf({ algorithm }: LastLayerCase): Cube {
  return apply(SOLVED, invert(algorithmMoves(algorithm)));
}

/** With two layers done: the case on top, and the position once the top is turned to suit its algorithm. */
export function recognise(
  position: Position,
  set: CaseSet,
): { found: LastLayerCase; ready: Position } | undefined {
  casesByKey ??= tabulate();
  for (const ready of position.topTurns()) {
    const found = casesByKey.get(keyOf(ready, set));
    if (found) return { found, ready };
  }
  return undefined;
}

/** What one looks at: for OLL which stickers have the top's colour, for PLL all their colours. */
function keyOf({ seen }: Position, set: CaseSet): string {
  const faces = TOP_PLACES.map((place) => faceOf(seen[place])).join('');
  return set === 'oll' ? faces.replace(/[^U]/g, '.') : faces;
}

// An algorithm may need a last turn of the top (AUF), so each case has four keys.
function tabulate(): Map<string, LastLayerCase> {
  const cases = new Map<string, LastLayerCase>();
  for (const each of LAST_LAYER_CASES) {
    const setup = invert(algorithmMoves(each.algorithm));
    for (const turn of TOP_TURNS) {
      const position = new Position(apply(SOLVED, [...turn, ...setup]));
      cases.set(keyOf(position, each.set), each);
    }
  }
  return cases;
}
