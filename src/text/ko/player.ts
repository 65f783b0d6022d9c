import type { Translation } from '../translation.ts';
import { number } from './grammar.ts';

export const PLAYER_TEXT: Translation['PLAYER_TEXT'] = {
  stage: '3D 큐브',
  back: '이전 회전',
  play: '재생',
  pause: '일시 정지',
  forward: '다음 회전',
  slider: '위치',
  position: (at, all) => `${number(all)}개 중 ${number(at)}번째`,
  keys: '스페이스로 재생하거나 멈추고, 좌우 화살표로 한 회전씩 이동합니다. Shift와 화살표로 시점을 돌리고, 0으로 되돌립니다.',
  noWebgl: '이 브라우저는 3D 큐브를 그릴 수 없습니다(WebGL 2 없음).',
  value: (text) => `알 수 없는 값입니다: “${text}”`,
};
