// Moves in words.
import { faceOfMove, isRotation, type Move, shortest, SLICE } from '../cube/move.ts';
import { format } from '../notation/format.ts';
import { FACE_NAMES, MOVE_TEXT } from './en/cube.ts';
import type { ShellText } from './en/shell.ts';
import type { Language } from './language.ts';

/** A move as someone holding a real cube sees it. It avoids "clockwise", which depends on the side one looks from. */
export function moveInWords(move: Move, language: Language): string {
  const words = MOVE_TEXT[language];
  const { turns } = shortest(move);
  const face = FACE_NAMES[language][faceOfMove(move)];
  const way = words.ways[move.axis][turns > 0 ? 0 : 1];
  const isHalf = Math.abs(turns) === 2;
  if (isRotation(move)) return words.whole(face, way) + (isHalf ? words.twice : '');
  const amount = isHalf ? words.half : way;
  if (move.layers === SLICE) return words.slice(face, amount);
  return move.layers & SLICE ? words.wide(face, amount) : words.face(face, amount);
}

/** The first `most` moves as notation, and a count of the rest. */
export function abridged(moves: readonly Move[], most: number, text: ShellText): string {
  return (
    format(moves.slice(0, most)) + (moves.length > most ? ` … ${text.andMore(moves.length - most)}` : '')
  );
}
