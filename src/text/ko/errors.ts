import type { Translation } from '../translation.ts';

const IF_MOVES = '회전 기호라면 앞에 “Scramble:”을 쓰세요.';

export const NOTATION_TEXT: Translation['NOTATION_TEXT'] = {
  place: (line, column, marked) => `${line}행 ${column}열 “${marked}”: `,
  ifTitle: '이 줄이 제목이나 설명이라면 줄 앞에 //를 붙이세요.',
  causes: {
    'not-a-move': '회전 기호가 아닙니다. 면은 U, D, L, R, F, B로 씁니다.',
    'stray-letter': `이 스티커들에 맞지 않는 글자입니다. U, R, F, D, L, B 또는 W, Y, R, O, G, B 가운데 한쪽만 쓰세요. ${IF_MOVES}`,
    'face-label': `면 이름은 여섯 면에 한 번씩 쓰고, 그 뒤에 스티커를 9개씩 써야 합니다. ${IF_MOVES}`,
    'stray-suffix': "앞에 회전 기호가 없습니다. U2, R'처럼 붙여 쓰세요.",
    'two-primes': "프라임(')이 두 개입니다. 하나만 쓰거나, 반 바퀴는 2로 쓰세요.",
    'loose-sign': '부호는 회전의 끝에 와야 합니다. 뒤를 한 칸 띄우세요.',
    'unclosed-bracket': '괄호가 닫히지 않았습니다.',
    'unopened-bracket': '여는 괄호가 없습니다.',
    'wrong-bracket': '여는 괄호와 짝이 맞지 않습니다.',
    'unclosed-comment': '주석이 닫히지 않았습니다. */로 끝내세요.',
    'commutator-parts': '커뮤테이터는 [R, U]처럼 두 부분이어야 합니다.',
    'stray-colon': '콜론은 F: R U나 [F: R U]처럼 회전 사이에 씁니다. 설명은 // 뒤에 쓰세요.',
    'count-before-group': '반복 횟수는 (R U)2처럼 괄호 뒤에 씁니다.',
    'inverse-moves': '역스크램블 위의 회전은 지원하지 않습니다.',
    'bigger-cube': '더 큰 큐브의 회전입니다. 이 큐브는 3층입니다.',
    'bad-layers': '그런 층은 없습니다. 1부터 3까지, 작은 수를 먼저 쓰세요.',
    'korean-keyboard': '키보드가 한글 입력 상태입니다. 한/영 키를 눌러 영문으로 바꾸세요.',
    'too-large': '입력이 한도인 8 MiB를 넘습니다.',
    'too-deep': '괄호는 64겹까지만 쓸 수 있습니다.',
    'too-many-turns': '한도인 1,000,000회전(90도 기준)을 넘습니다.',
  },
};

export const STICKER_TEXT: Translation['STICKER_TEXT'] = {
  grey: '회색 스티커(X, ?, 점)가 있습니다. 여기서는 54개의 색이 모두 필요합니다. 일부가 회색인 큐브는 “cubist find”로 풀 수 있습니다.',
  several: (cubes) =>
    `큐브 ${cubes}개 분량인 스티커 ${cubes * 54}개입니다. 하나씩 입력하세요. “cubist solve --batch”는 한 줄에 큐브 하나씩 읽습니다.`,
  ifMoves: IF_MOVES,
};

export const LEGALITY_TEXT: Translation['LEGALITY_TEXT'] = {
  'sticker-count': (count) => `스티커는 54개여야 하는데 ${count}개입니다.`,
  'colour-count': (counts) => `색마다 스티커가 9개여야 하는데 ${counts}입니다.`,
  countOf: (name, count) => `${name} ${count}개`,
  impossible: (where, colours) => `${where} 자리의 ${colours} 조각은 실제 큐브에 없는 조각입니다.`,
  twice: (where, colours) => `${where} 자리의 ${colours} 조각이 두 번 나옵니다.`,
  'bad-centres': '센터 두 개의 색이 같습니다. 여섯 센터는 모두 달라야 합니다.',
  'flipped-edge': '엣지 하나가 뒤집혀 있습니다. 돌려서는 나올 수 없는 상태입니다.',
  'twisted-corner': '코너 하나가 비틀려 있습니다. 돌려서는 나올 수 없는 상태입니다.',
  'swapped-pair': '두 조각의 자리가 바뀌어 있습니다. 돌려서는 나올 수 없는 상태입니다.',
  sides: { U: '위', R: '오른쪽', F: '앞', D: '아래', L: '왼쪽', B: '뒤' },
};

export const LINK_TEXT: Translation['LINK_TEXT'] = {
  refused: '링크를 열지 않았습니다.',
  puzzle: '다른 퍼즐의 링크입니다. Cubist는 3x3x3만 다룹니다.',
  empty: '회전도 큐브도 들어 있지 않습니다.',
  inField: (field) => `“${field}” 항목:`,
  value: (text) => `알 수 없는 값입니다: “${text}”`,
};
