import { type Move, shortest, SLICE } from '../../cube/move.ts';
import type { SmartTurn } from '../input/input.ts';

/** The two faces of a slice are reported within about 65 ms. */
const SLICE_MS = 100;

/** The slice that two quarter turns are, if they moved opposite faces the same way at once. */
export function sliceOf(first: SmartTurn, { move, at }: SmartTurn): Move | undefined {
  const { axis, layers, turns } = first.move;
  const isPair = axis === move.axis && (layers | move.layers) === 0b101 && turns === move.turns;
  return isPair && at - first.at <= SLICE_MS ? { axis, layers: SLICE, turns: -turns } : undefined;
}

/** Quarter turns of faces as a cuber writes them, with slices and half turns. */
export function asWritten(turns: readonly SmartTurn[]): Move[] {
  const moves: Move[] = [];
  for (let at = 0; at < turns.length; at++) {
    const slice = turns[at + 1] && sliceOf(turns[at], turns[at + 1]);
    const move = slice ?? turns[at].move;
    const last = moves.at(-1);
    if (slice) at++;
    if (last?.axis === move.axis && last.layers === move.layers && last.turns === move.turns)
      moves[moves.length - 1] = shortest({ ...move, turns: 2 });
    else moves.push(move);
  }
  return moves;
}
