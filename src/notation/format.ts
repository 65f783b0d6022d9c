import { direction, type Move } from '../cube/move.ts';
import type { Sequence } from './parse.ts';

/** By axis, then by the bits of the layers. Wide turns take the spelling that both dialects read alike. */
const NAMES = [
  ['', 'L', 'M', 'Lw', 'R', '', 'Rw', 'x'],
  ['', 'D', 'E', 'Dw', 'U', '', 'Uw', 'y'],
  ['', 'B', 'S', 'Bw', 'F', '', 'Fw', 'z'],
];

export function formatMove(move: Move): string {
  const amount = move.turns * direction(move);
  const count = Math.abs(amount) === 1 ? '' : Math.abs(amount);
  return `${NAMES[move.axis][move.layers]}${count}${amount < 0 ? "'" : ''}`;
}

export function format(moves: readonly Move[]): string {
  return moves.map(formatMove).join(' ');
}

/** Moves with their labels as comments, each of which ends a line. */
export function formatSequence({ moves, labels }: Sequence): string {
  const lines = labels.map(
    ({ index, text }, at) => `${format(moves.slice(labels[at - 1]?.index ?? 0, index))} // ${text}`,
  );
  return [...lines, format(moves.slice(labels.at(-1)?.index ?? 0))]
    .map((line) => line.trim())
    .join('\n')
    .trim();
}
