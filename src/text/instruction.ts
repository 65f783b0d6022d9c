// What to tell someone who follows a solution on a real cube.
import { apply, type Cube, SOLVED } from '../cube/cube.ts';
import { centreOf } from '../cube/geometry.ts';
import { faceOfMove, isRotation, type Move, shortest, SLICE } from '../cube/move.ts';
import type { Colour } from '../cube/scheme.ts';
import { moveInWords } from './cube.ts';
import { COLOUR_NAMES } from './en/cube.ts';
import { FOLLOW_TEXT } from './en/solve.ts';
import type { Language } from './language.ts';

export interface Instruction {
  readonly stickers: readonly Colour[];
  /** With neither a move nor a pause, the cube is solved. */
  readonly move?: Move;
  readonly pause?: 'hold' | 'check';
  /** The hold has changed with no step of its own, so it is said first. */
  readonly withHold?: boolean;
}

/** The colour of the one face that a move turns. Slices, wide turns and rotations have none. */
export function colourTurned(move: Move, stickers: readonly Colour[]): Colour | undefined {
  return move.layers & SLICE ? undefined : stickers[centreOf(faceOfMove(move))];
}

/** The instruction, and a line of detail under it. */
export function instructionFor(instruction: Instruction, language: Language): [string, string] {
  const [what, detail] = wordsFor(instruction, language);
  if (!instruction.withHold) return [what, detail];
  const [hold] = wordsFor({ stickers: instruction.stickers, pause: 'hold' }, language);
  return [`${hold} ${what}`, detail];
}

function wordsFor({ stickers, move, pause }: Instruction, language: Language): [string, string] {
  const text = FOLLOW_TEXT[language];
  const names = COLOUR_NAMES[language];
  const gripOn = (cube: Cube): [string, string] => [
    names[stickers[cube[centreOf('U')]]],
    names[stickers[cube[centreOf('F')]]],
  ];
  if (pause === 'hold') return [text.hold(...gripOn(SOLVED)), text.holdDetail];
  if (pause === 'check') return [text.check, text.checkDetail];
  if (!move) return [text.solved, text.solvedDetail];
  if (isRotation(move)) return [text.regrip(...gripOn(apply(SOLVED, [move]))), text.regripDetail];
  const colour = colourTurned(move, stickers);
  const amount = Math.abs(shortest(move).turns) === 2 ? text.half : text.quarter;
  return [`${moveInWords(move, language)}.`, colour ? `${text.centre(names[colour])} ${amount}` : amount];
}
