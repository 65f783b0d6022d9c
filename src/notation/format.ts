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

/** Moves with their labels as comments, each of which ends a line or has one to itself. */
export function formatSequence({ moves, labels }: Sequence): string {
  const starts = [0, ...labels.map((label) => label.index)];
  const lines = starts.flatMap((start, at) => {
    const label = labels.at(at);
    const line = format(moves.slice(start, label?.index));
    if (!label) return line;
    return label.leads ? [line, `// ${label.text}`] : `${line} // ${label.text}`.trim();
  });
  return lines.filter(Boolean).join('\n');
}
