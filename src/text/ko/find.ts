import type { Translation } from '../translation.ts';

export const FIND_TEXT: Translation['FIND_TEXT'] = {
  unreachable: (moves, reason) => `${moves} 회전만으로는 이 목표에 닿을 수 없습니다. ${reason}`,
  obstacles: {
    piece: '제자리로 옮길 수 없는 조각이 있습니다.',
    'flipped-edge': '엣지를 뒤집어야 하는데, 이 회전으로는 뒤집을 수 없습니다.',
    'twisted-corner': '코너를 비틀어야 하는데, 이 회전으로는 비틀 수 없습니다.',
    'corner-order': '코너를 이 순서로 놓을 수 없습니다.',
    'edge-order': '엣지를 이 순서로 놓을 수 없습니다.',
    combination: '조각을 하나씩은 맞출 수 있지만, 모두 함께 맞출 수는 없습니다.',
  },
  noneUnder: (length) => `${length}수보다 짧은 풀이는 없습니다.`,
  layers: '돌릴 수 있는 층',
  tooLarge: '이보다 긴 탐색은 너무 큽니다. 돌릴 층을 줄이거나 더 가까운 목표를 골라 보세요.',
  cutShort: '탐색이 도중에 끝나서 풀이가 더 있을 수 있습니다.',
  orAllowTime: '시간 제한(--time)을 주면 그동안 계속 찾습니다. 큐브 전체는 “cubist solve”로 풀 수 있습니다.',
  noneWithin: (length) => `${length}수 이내의 풀이는 없습니다.`,
  tryingLength: (length) => `${length}수 풀이를 찾는 중…`,
  unknownGoal: (name, names) => `“${name}” 목표는 없습니다. 고를 수 있는 목표: ${names}.`,
  unknownLayer: (name) =>
    `“${name}” 층은 없습니다. U D L R F B, 가운데 층 M E S, 그리고 r이나 Rw 같은 두 층을 쓸 수 있습니다.`,
  greyGoal: '이 목표에 필요한 스티커 가운데 회색인 것이 있습니다.',
  impossible: '회색 스티커가 무엇이든, 이런 스티커를 가진 큐브는 없습니다.',
  goals: {
    solved: '완성',
    cross: '십자',
    xcross: 'XCross',
    eo: 'EO',
    eoline: 'EOLine',
    eocross: 'EOCross',
    'first-block': '첫 블록',
    'second-block': '둘째 블록',
    f2l: 'F2L',
    oll: 'OLL',
    cmll: 'CMLL',
  },
};
