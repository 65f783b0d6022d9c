import { centreOf } from '../../cube/geometry.ts';
import { faceOfMove, isRotation, type Move, shortest, SLICE } from '../../cube/move.ts';
import type { Colour } from '../../cube/scheme.ts';
import { COLOUR_NAMES, moveInWords } from '../cube.ts';
import type { Language } from '../language.ts';
import { plural, translated } from '../words.ts';

export const FOLLOW_TEXT = translated(
  {
    hold: (top: string, front: string) => `Hold your cube with ${top} on top and ${front} facing you.`,
    holdDetail: 'Go by the centres, and keep it that way up.',
    centre: (colour: string) => `Its centre is ${colour}.`,
    quarter: 'A quarter turn.',
    half: 'Either way round.',
    solved: 'Solved!',
    solvedDetail: 'Every face should now be one colour.',
    next: 'Next',
    back: 'Back',
    progress: (at: number, all: number) => `Move ${at} of ${all}`,
    length: (length: number) => plural(length, 'move'),
    searching: 'Finding the moves…',
    noSolver: 'The solver did not answer. Check the connection.',
  },
  {
    hold: (top, front) => `${top}이 위, ${front}이 앞에 오게 큐브를 잡으세요.`,
    holdDetail: '센터가 기준입니다. 끝까지 이 방향으로 잡으세요.',
    centre: (colour) => `가운데가 ${colour}인 면입니다.`,
    quarter: '90도 돌립니다.',
    half: '방향은 상관없습니다.',
    solved: '다 맞췄습니다!',
    solvedDetail: '이제 모든 면이 한 가지 색이어야 합니다.',
    next: '다음',
    back: '이전',
    progress: (at, all) => `${all}수 중 ${at}번째`,
    length: (length) => `${length}수`,
    searching: '풀이를 찾는 중…',
    noSolver: '풀이 엔진이 응답하지 않았습니다. 연결을 확인하세요.',
  },
);

export interface Instruction {
  readonly stickers: readonly Colour[];
  /** There is none once the cube is solved. */
  readonly move: Move | undefined;
  readonly isHold: boolean;
}

/** The colour of the one face that a move turns. Slices, wide turns and rotations have none. */
export function colourTurned(move: Move, stickers: readonly Colour[]): Colour | undefined {
  return move.layers & SLICE ? undefined : stickers[centreOf(faceOfMove(move))];
}

/** What to do, and a line more about it. */
export function instructionFor(
  { stickers, move, isHold }: Instruction,
  language: Language,
): [string, string] {
  const text = FOLLOW_TEXT[language];
  const names = COLOUR_NAMES[language];
  if (!move) return [text.solved, text.solvedDetail];
  if (isHold)
    return [text.hold(names[stickers[centreOf('U')]], names[stickers[centreOf('F')]]), text.holdDetail];
  const colour = colourTurned(move, stickers);
  const amount = Math.abs(shortest(move).turns) === 2 ? text.half : text.quarter;
  const details = [colour && text.centre(names[colour]), !isRotation(move) && amount];
  return [`${moveInWords(move, language)}.`, details.filter(Boolean).join(' ')];
}
