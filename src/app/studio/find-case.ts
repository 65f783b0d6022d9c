// The cube that Find solves.
import type { Cube } from '../../cube/cube.ts';
import { isRotation, type Move } from '../../cube/move.ts';
import { cubeSolvedBy } from '../../methods/algorithms.ts';
import { movesOf } from '../../notation/parse.ts';
import type { ParsedWork } from './parsed-work.ts';

const FACES = 'RUFLDB'.split('');
export const LAYERS = [...FACES, ...'MESrufldb'.split('')];

export interface FindCase {
  readonly source: 'alg' | 'setup';
  readonly cube: Cube;
  /** The algorithm's opening rotations. The cube is held as they leave it. */
  readonly opening: readonly Move[];
  readonly usualLayers: readonly string[];
}

export function findCaseOf({ moves, end }: ParsedWork): FindCase {
  const first = moves.findIndex((move) => !isRotation(move));
  if (first < 0) {
    return { source: 'setup', cube: end, opening: moves, usualLayers: FACES };
  }
  const turns = moves.slice(first, moves.findLastIndex((move) => !isRotation(move)) + 1);
  return {
    source: 'alg',
    cube: cubeSolvedBy(turns),
    opening: moves.slice(0, first),
    usualLayers: layersIn(turns),
  };
}

/** After a rotation the same letters are other layers, so they may not solve the case. The faces always do. */
function layersIn(moves: readonly Move[]): string[] {
  if (moves.some(isRotation)) return FACES;
  return LAYERS.filter((letter) => {
    const [layer] = movesOf(letter);
    return moves.some(({ axis, layers }) => axis === layer.axis && layers === layer.layers);
  });
}
