import { invert, inverse, type Move, shortest, simplify } from '../../cube/move.ts';

export type SlipKind = 'skipped' | 'other-way' | 'too-far' | 'too-little';

/**
 * What a person may hold after one slip in a trail, with every later move made properly. Each is given by the moves
 * that lead to it from the cube that they should hold.
 */
export function slipsAt(trail: readonly Move[], index: number): { kind: SlipKind; moves: Move[] }[] {
  const [wanted, ...later] = trail.slice(index);
  return waysToMiss(wanted).map(([kind, made]) => ({
    kind,
    moves: simplify([...invert([wanted, ...later]), made, ...later]),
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
