import { isRotation, type Move, SLICE } from '../../cube/move.ts';
import type { Input } from '../input/input.ts';

/** A drag takes one layer. Under an arrow that is drawn for more, such as the whole cube, it takes them all. */
export function alongArrow(input: Input, arrow: Move | undefined): Input {
  if (!arrow) return input;
  const under = isRotation(arrow) ? SLICE : arrow.layers;
  const widened = (move: Move): Move =>
    arrow.axis === move.axis && under & move.layers ? { ...move, layers: arrow.layers } : move;
  if (input.type === 'hold') return { ...input, partMove: widened(input.partMove) };
  return input.type === 'turn' && input.source === 'drag'
    ? { ...input, moves: input.moves.map(widened) }
    : input;
}
