import type { Translation } from '../translation.ts';

export const COLOUR_NAMES: Translation['COLOUR_NAMES'] = {
  W: '흰색',
  Y: '노란색',
  R: '빨간색',
  O: '주황색',
  G: '초록색',
  B: '파란색',
};

export const FACE_NAMES: Translation['FACE_NAMES'] = {
  U: '윗면',
  R: '오른쪽 면',
  F: '앞면',
  D: '아랫면',
  L: '왼쪽 면',
  B: '뒷면',
};

export const MOVE_TEXT: Translation['MOVE_TEXT'] = {
  face: (face, way) => `${face}을 ${way} 돌리세요`,
  wide: (face, way) => `${face} 쪽 두 층을 ${way} 돌리세요`,
  slice: (face, way) => `${face} 옆의 가운데 층을 ${way} 돌리세요`,
  whole: (_face, way) => `큐브 전체를 ${way} 돌리세요`,
  half: '반 바퀴',
  twice: ' (두 번)',
  ways: [
    ['앞쪽이 위로 가게', '앞쪽이 아래로 가게'],
    ['앞쪽이 왼쪽으로 가게', '앞쪽이 오른쪽으로 가게'],
    ['위쪽이 오른쪽으로 가게', '위쪽이 왼쪽으로 가게'],
  ],
};
