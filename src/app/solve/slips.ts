import { apply, type Cube } from '../../cube/cube.ts';
import { inverse, type Move, shortest } from '../../cube/move.ts';
import type { Place } from '../guide/plan.ts';

export type SlipKind = 'skipped' | 'other-way' | 'too-far' | 'too-little';

/** The cube that a person would now hold after one slip at a move, with every later move made properly. */
export function slipsAt({ plan: { route }, done }: Place, index: number): { kind: SlipKind; cube: Cube }[] {
  const later = route.moves.slice(index + 1, done);
  return waysToMiss(route.moves[index]).map(([kind, made]) => ({
    kind,
    cube: apply(route.cubes[index], [made, ...later]),
  }));
}

function waysToMiss(move: Move): [SlipKind, Move][] {
  const by = (turns: number): Move => ({ ...move, turns });
  return Math.abs(shortest(move).turns) === 2
    ? [
        ['skipped', by(0)],
        ['too-little', by(1)],
        ['too-little', by(-1)],
      ]
    : [
        ['other-way', inverse(move)],
        ['skipped', by(0)],
        ['too-far', by(2)],
      ];
}
