import { translated } from '../../words.ts';

export const SHEET_TEXT = translated(
  {
    goOn: 'Go on',
    cancel: 'Cancel',
    playAgain: 'Play again',
    copyYourself: 'The browser did not allow copying, so here is the text to copy yourself.',
    toCopy: 'Text to copy',
  },
  {
    goOn: '계속하기',
    cancel: '취소',
    playAgain: '새로 하기',
    copyYourself: '브라우저가 복사를 허용하지 않았습니다. 아래 글을 직접 복사하세요.',
    toCopy: '복사할 글',
  },
);
