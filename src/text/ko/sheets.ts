import { LANGUAGE_NAMES } from '../language.ts';
import type { Translation } from '../translation.ts';

export const SETTINGS_TEXT: Translation['SETTINGS_TEXT'] = {
  scheme: '플레이 배색',
  dialect: '표기법',
  scrambler: '섞는 방식',
  speed: '회전 속도',
  language: '언어',
  theme: '테마',
  palette: '색상',
  body: '큐브 모양',
  turnSounds: '돌릴 때 부드러운 소리 내기',
  stickerLetters: '스티커에 색 글자 표시',
  hints: '가려진 면을 띄워서 보기',
  ownScheme: '이 큐브의 배색',
  options: {
    scheme: { classic: '클래식 (윗면 파란색)', wca: '시판 큐브 (WCA)', boj: '백준 5373' },
    dialect: { standard: '표준 (r은 두 층 회전)', classic: '클래식 (r은 R)' },
    scrambler: {
      'random-state': '무작위 상태 (WCA 방식)',
      'random-moves': '무작위 25회전',
      classic: '클래식 (90도 30회)',
    },
    speed: { slow: '느리게', normal: '보통', fast: '빠르게', instant: '즉시' },
    language: { auto: '브라우저 설정', ...LANGUAGE_NAMES },
    theme: { auto: '시스템 설정', light: '밝게', dark: '어둡게' },
    body: { black: '검은 바탕 스티커', white: '흰 바탕 스티커', stickerless: '스티커리스' },
    palette: { vivid: '선명하게', 'colour-blind': '색각 이상용', custom: '직접 고르기' },
  },
};

export const KEYS_TEXT: Translation['KEYS_TEXT'] = {
  faces: '그 면을 시계 방향으로 돌리기',
  slices: '가운데 층 돌리기',
  rotations: '큐브 전체 돌리기',
  shift: '함께 누르면 반대 방향',
  suffix: '회전 바로 뒤에: 반대 방향, 또는 두 번',
  space: '섞기 또는 재생 일시 정지. 다른 화면에서는 다음 회전이나 타이머',
  spaceRebound: '풀이와 수업에서는 다음 회전, 실제 큐브에서는 타이머',
  paste: '회전, 풀이, 링크 붙여넣기',
  noModifiers: '키 하나만 누르세요. Shift는 반대 방향에, Ctrl, Alt, ⌘는 브라우저에 쓰입니다.',
  orbit: '큐브 둘러보기',
  escape: '큐브로 돌아가기',
  lines: '입력 칸에서: 이전에 입력한 줄',
  list: '이 목록',
  layout: '배열',
  layouts: { letters: '면마다 그 글자', speedcuber: '스피드큐버 (csTimer 방식)' },
  own: '내 단축키',
  key: '키',
  pressKey: '키를 누르세요',
  does: '동작',
  nothing: '없음',
  bind: '지정',
  remove: (key) => `${key} 키를 원래대로`,
};

export const SHEET_TEXT: Translation['SHEET_TEXT'] = {
  goOn: '계속하기',
  cancel: '취소',
  earlierHelp: '하나를 고르면 이어서 할 수 있습니다. 지금 열려 있는 작업은 이 목록에 보관됩니다.',
  playAgain: '새로 하기',
  copyYourself: '브라우저가 복사를 허용하지 않았습니다. 아래 글을 직접 복사하세요.',
  linkFor: {
    computer: '이 링크는 이 컴퓨터에서만 열립니다.',
    network: '이 링크는 같은 네트워크에서만 열립니다.',
  },
  toCopy: '복사할 글',
};
