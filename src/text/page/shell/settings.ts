import type { SchemeName } from '../../../cube/scheme.ts';
import type { ScramblerName } from '../../../cube/strategies.ts';
import { translated } from '../../words.ts';

export const SETTINGS_TEXT = translated(
  {
    scheme: 'Colours in Play',
    dialect: 'Notation',
    scrambler: 'Scrambler',
    speed: 'Turn speed',
    language: 'Language',
    theme: 'Theme',
    palette: 'Palette',
    stickerLetters: 'Letters on the stickers',
    hints: 'Floating hints for the hidden faces',
    ownScheme: 'This cube’s own',
    options: {
      scheme: {
        classic: 'Classic (blue on top)',
        wca: 'Shop cube (WCA)',
        boj: 'Baekjoon 5373',
      } satisfies Record<SchemeName, string>,
      dialect: { standard: 'Standard (r is a wide turn)', classic: 'Classic (r is R)' },
      scrambler: {
        'random-state': 'Random state (as the WCA)',
        'random-moves': '25 random moves',
        classic: 'Classic (30 quarter turns)',
      } satisfies Record<ScramblerName, string>,
      speed: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
      language: { auto: 'As the browser', en: 'English', ko: '한국어' },
      theme: { auto: 'As the system', light: 'Light', dark: 'Dark' },
      palette: { vivid: 'Vivid', 'colour-blind': 'For colour blindness', custom: 'Your own' },
    },
  },
  {
    scheme: '플레이 배색',
    dialect: '표기법',
    scrambler: '섞는 방식',
    speed: '회전 속도',
    language: '언어',
    theme: '테마',
    palette: '색상',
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
      language: { auto: '브라우저 설정', en: 'English', ko: '한국어' },
      theme: { auto: '시스템 설정', light: '밝게', dark: '어둡게' },
      palette: { vivid: '선명하게', 'colour-blind': '색각 이상용', custom: '직접 고르기' },
    },
  },
);
