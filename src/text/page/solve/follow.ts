import { apply, type Cube, SOLVED } from '../../../cube/cube.ts';
import { centreOf } from '../../../cube/geometry.ts';
import { faceOfMove, isRotation, type Move, shortest, SLICE } from '../../../cube/move.ts';
import type { Colour } from '../../../cube/scheme.ts';
import { COLOUR_NAMES, moveInWords } from '../../cube.ts';
import type { Language } from '../../language.ts';
import { plural, translated } from '../../words.ts';

export const FOLLOW_TEXT = translated(
  {
    hold: (top: string, front: string) => `Hold your cube with ${top} on top and ${front} facing you.`,
    holdDetail: 'Go by the centres, and keep it so until you are told otherwise.',
    check: 'Does yours look like this?',
    checkDetail: 'If it does, press Next.',
    regrip: (top: string, front: string) => `Turn the whole cube: ${top} on top, ${front} facing you.`,
    regripDetail: 'No layer moves by itself. Go by the centres.',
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
    holdDetail: '센터가 기준입니다. 따로 안내가 있을 때까지 이 방향으로 잡으세요.',
    check: '내 큐브도 이런 모습인가요?',
    checkDetail: '같다면 다음을 누르세요.',
    regrip: (top, front) => `${top}이 위, ${front}이 앞에 오게 큐브 전체를 돌리세요.`,
    regripDetail: '층은 돌리지 않습니다. 센터가 기준입니다.',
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
  /** With neither a move nor a pause, the cube is solved. */
  readonly move?: Move;
  readonly pause?: 'hold' | 'check';
}

/** The colour of the one face that a move turns. Slices, wide turns and rotations have none. */
export function colourTurned(move: Move, stickers: readonly Colour[]): Colour | undefined {
  return move.layers & SLICE ? undefined : stickers[centreOf(faceOfMove(move))];
}

/** What to do, and a line more about it. */
export function instructionFor({ stickers, move, pause }: Instruction, language: Language): [string, string] {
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
