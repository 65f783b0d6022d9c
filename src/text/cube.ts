import type { Face } from '../cube/geometry.ts';
import { faceOfMove, isRotation, type Move, shortest, SLICE } from '../cube/move.ts';
import type { Colour } from '../cube/scheme.ts';
import type { Language } from './language.ts';
import { translated } from './words.ts';

export const COLOUR_NAMES = translated<Record<Colour, string>>(
  { W: 'white', Y: 'yellow', R: 'red', O: 'orange', G: 'green', B: 'blue' },
  { W: '흰색', Y: '노란색', R: '빨간색', O: '주황색', G: '초록색', B: '파란색' },
);

export const FACE_NAMES = translated<Record<Face, string>>(
  { U: 'top', R: 'right', F: 'front', D: 'bottom', L: 'left', B: 'back' },
  { U: '윗면', R: '오른쪽 면', F: '앞면', D: '아랫면', L: '왼쪽 면', B: '뒷면' },
);

const MOVE_WORDS = translated(
  {
    face: (face: string, way: string) => `Turn the ${face} face ${way}`,
    wide: (face: string, way: string) => `Turn the ${face} two layers ${way}`,
    slice: (face: string, way: string) => `Turn the middle layer next to the ${face} face ${way}`,
    whole: (_face: string, way: string) => `Turn the whole cube ${way}`,
    half: 'half a turn',
    // By axis, for a positive and a negative turn, as the holder sees it.
    ways: [
      ['up, away from you', 'down, towards you'],
      ['so its front row goes left', 'so its front row goes right'],
      ['so its top row goes right', 'so its top row goes left'],
    ],
  },
  {
    face: (face, way) => `${face}을 ${way} 돌리세요`,
    wide: (face, way) => `${face} 쪽 두 층을 ${way} 돌리세요`,
    slice: (face, way) => `${face} 옆의 가운데 층을 ${way} 돌리세요`,
    whole: (_face, way) => `큐브 전체를 ${way} 돌리세요`,
    half: '반 바퀴',
    ways: [
      ['앞쪽이 위로 가게', '앞쪽이 아래로 가게'],
      ['앞쪽이 왼쪽으로 가게', '앞쪽이 오른쪽으로 가게'],
      ['위쪽이 오른쪽으로 가게', '위쪽이 왼쪽으로 가게'],
    ],
  },
);

const TWICE = translated(', twice', ' (두 번)');

/** A move as someone holding a real cube sees it. It avoids "clockwise", which depends on the side one looks from. */
export function moveInWords(move: Move, language: Language): string {
  const words = MOVE_WORDS[language];
  const { turns } = shortest(move);
  const face = FACE_NAMES[language][faceOfMove(move)];
  const way = words.ways[move.axis][turns > 0 ? 0 : 1];
  const isHalf = Math.abs(turns) === 2;
  if (isRotation(move)) return words.whole(face, way) + (isHalf ? TWICE[language] : '');
  const amount = isHalf ? words.half : way;
  if (move.layers === SLICE) return words.slice(face, amount);
  return move.layers & SLICE ? words.wide(face, amount) : words.face(face, amount);
}
