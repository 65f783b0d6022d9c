import type { Move } from '../cube/move.ts';
import type { Action } from '../game/keys.ts';
import type { Command } from '../game/line.ts';
import { format } from '../notation/format.ts';
import { grouped, plural, translated } from './words.ts';

export const PAGE_TEXT = translated(
  {
    stage: '3D cube',
    stageHelp: 'Press U, D, L, R, F or B to turn a face, with Shift to turn it back. Press ? for all keys.',
    net: 'Net of the cube',
    count: 'Count',
    time: 'Time',
    moves: 'Moves',
    placeholder: "Type moves, such as R U R' U'",
    enter: 'Enter',
    boxHint: 'Enter plays the line. S scrambles, Q ends.',
    willCount: (count: number) => `counts ${grouped(count)}`,
    andMore: (count: number) => `and ${plural(count, 'more move')}`,
    commands: {
      help: 'Shows the keys',
      scramble: 'Scrambles the cube',
      undo: 'Takes back one step',
      redo: 'Redoes one step',
      reset: 'Resets the cube',
      solve: 'Solves the cube',
      quit: 'Ends with the summary',
    } satisfies Record<Command, string>,
    actions: {
      scramble: 'Scramble',
      undo: 'Undo',
      redo: 'Redo',
      reset: 'Reset',
      type: 'Go to the typing box',
      help: 'Keys',
      'orbit-left': 'Orbit left',
      'orbit-right': 'Orbit right',
      'orbit-up': 'Orbit up',
      'orbit-down': 'Orbit down',
      'home-view': 'Home view',
      underside: 'Underside',
    } satisfies Record<Action, string>,
    faceTurns: 'Turn a face',
    setup: 'Mixed with',
    copy: 'Copy',
    copied: 'Copied.',
    copyFailed: 'The browser did not allow copying. Select the text and copy it yourself.',
    close: 'Close',
    settings: 'Settings',
    summary: 'Summary',
    goOn: 'Go on',
    playAgain: 'Play again',
    wasReset: 'The cube is reset.',
    wentBack: 'Another cube from the history.',
    manyMoves: (count: number) => plural(count, 'move'),
    notices: {
      'no-webgl': 'This browser cannot draw the 3D cube (WebGL 2 is missing). You can still play on the net.',
      'storage-blocked': 'This browser does not let Cubist save anything, so a reload will start afresh.',
      'storage-full': 'The browser’s storage is full, so the latest changes are not saved.',
      'storage-damaged':
        'Some saved data could not be read. It is left untouched, and Cubist starts without it.',
    },
  },
  {
    stage: '3D 큐브',
    stageHelp:
      'U, D, L, R, F, B 키로 면을 돌리고, Shift를 함께 누르면 반대로 돕니다. 전체 단축키는 ? 키로 봅니다.',
    net: '큐브 전개도',
    count: '조작 수',
    time: '시간',
    moves: '회전 입력',
    placeholder: "R U R' U'처럼 입력하세요",
    enter: '실행',
    boxHint: 'Enter로 실행합니다. S는 섞기, Q는 끝내기.',
    willCount: (count) => `조작 ${grouped(count)}회`,
    andMore: (count) => `외 ${grouped(count)}개`,
    commands: {
      help: '단축키를 보여 줍니다',
      scramble: '큐브를 섞습니다',
      undo: '한 단계 되돌립니다',
      redo: '한 단계 다시 합니다',
      reset: '큐브를 초기화합니다',
      solve: '큐브를 풉니다',
      quit: '결과를 보여 주고 끝냅니다',
    },
    actions: {
      scramble: '섞기',
      undo: '되돌리기',
      redo: '다시 하기',
      reset: '초기화',
      type: '입력 칸으로 가기',
      help: '단축키',
      'orbit-left': '왼쪽에서 보기',
      'orbit-right': '오른쪽에서 보기',
      'orbit-up': '위에서 보기',
      'orbit-down': '아래에서 보기',
      'home-view': '기본 시점',
      underside: '밑면 보기',
    },
    faceTurns: '면 돌리기',
    setup: '섞은 순서',
    copy: '복사',
    copied: '복사했습니다.',
    copyFailed: '브라우저가 복사를 허용하지 않았습니다. 글을 선택해 직접 복사하세요.',
    close: '닫기',
    settings: '설정',
    summary: '결과',
    goOn: '계속하기',
    playAgain: '새로 하기',
    wasReset: '큐브를 초기화했습니다.',
    wentBack: '기록에 있는 다른 큐브입니다.',
    manyMoves: (count) => `회전 ${grouped(count)}개`,
    notices: {
      'no-webgl': '이 브라우저는 3D 큐브를 그릴 수 없습니다(WebGL 2 없음). 전개도로는 계속할 수 있습니다.',
      'storage-blocked': '이 브라우저에서는 저장할 수 없어, 새로 고치면 처음부터 시작합니다.',
      'storage-full': '브라우저 저장 공간이 가득 차 최근 변경을 저장하지 못했습니다.',
      'storage-damaged': '저장된 데이터 일부를 읽지 못했습니다. 그 데이터는 그대로 두고 새로 시작합니다.',
    },
  },
);

export type PageText = (typeof PAGE_TEXT)['en'];
export type Notice = keyof PageText['notices'];

/** Moves as notation, as many as there is room for. */
export function abridged(moves: readonly Move[], most: number, text: PageText): string {
  return (
    format(moves.slice(0, most)) + (moves.length > most ? ` … ${text.andMore(moves.length - most)}` : '')
  );
}
