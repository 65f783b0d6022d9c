import { apply, type Cube, isSameCube } from '../cube/cube.ts';
import { FACES } from '../cube/geometry.ts';
import { faceOfMove, faceTurn, type Move } from '../cube/move.ts';

const QUARTER_TURNS = FACES.flatMap((face) => [faceTurn(face, 1), faceTurn(face, -1)]);
const MAX_UNKNOWN = 2;

/**
 * The turns from one cube to another, of which one or two may be unknown. There are none unless the cubes tell which
 * faces turned. They cannot tell which way a half turn went, or which of two opposite faces was first.
 */
export function fillGaps(from: Cube, turns: readonly (Move | undefined)[], to: Cube): Move[] | undefined {
  if (turns.filter((move) => !move).length > MAX_UNKNOWN) return undefined;
  const ways = completions(turns).filter((moves) => isSameCube(apply(from, moves), to));
  const faces = new Set(ways.map((moves) => moves.map(faceOfMove).toSorted().join('')));
  return faces.size === 1 ? ways[0] : undefined;
}

/** For a cube that does not count its turns. */
export function turnsBetween(from: Cube, to: Cube): Move[] | undefined {
  return fillGaps(from, [undefined], to) ?? fillGaps(from, [undefined, undefined], to);
}

function completions(turns: readonly (Move | undefined)[]): Move[][] {
  return turns.reduce<Move[][]>(
    (ways, known) => ways.flatMap((way) => (known ? [known] : QUARTER_TURNS).map((move) => [...way, move])),
    [[]],
  );
}
