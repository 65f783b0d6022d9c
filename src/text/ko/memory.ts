import type { Translation } from '../translation.ts';

export const MEMORY_TEXT: Translation['MEMORY_TEXT'] = {
  today: '오늘의 공식',
  counts: (due, fresh) =>
    [due > 0 && `복습 ${due}개`, fresh > 0 && `새 공식 ${fresh}개`].filter(Boolean).join(', ') ||
    '오늘 분량 완료',
  done: '오늘 분량을 마쳤습니다. 잊을 때쯤 다시 나옵니다.',
  goOn: '복습할 공식이 먼저 나오고, 이어서 새 공식이 나옵니다.',
  gotIt: '확인했어요',
  shown: '다음에는 외워서',
  newCase: (name) => `새 공식: ${name}`,
  learning: '새로 배울 공식',
  noSet: '새 공식 없음',
  drop: (name) => `${name} 복습에서 빼기`,
  bringBack: (name) => `${name} 다시 넣기`,
  recognise: ['케이스 맞히기', '큐브 없이 두 옆면만 보고'],
  which: '어떤 케이스일까요?',
  picture: '큐브의 윗면, 앞면, 오른쪽 면',
  source: '케이스',
  chosen: '내가 고른 케이스',
  score: (right, of) => `${of}개 중 ${right}개 정답`,
  right: (name) => `정답: ${name}`,
  wrong: (name) => `아쉽네요. 정답은 ${name}`,
};
