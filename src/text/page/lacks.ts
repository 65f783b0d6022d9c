import { translated } from '../words.ts';

export const LACK_TEXT = translated(
  {
    wakeLock: 'This browser cannot keep the screen on.',
    voice: 'This browser has no voice to read the moves aloud.',
    sharedMemory: 'The search has only one core here, so it may take longer.',
  },
  {
    wakeLock: '이 브라우저에서는 화면을 계속 켜 둘 수 없습니다.',
    voice: '이 브라우저에는 동작을 읽어 줄 음성이 없습니다.',
    sharedMemory: '여기서는 코어 하나로만 찾기 때문에 더 오래 걸릴 수 있습니다.',
  },
);

export type Lack = keyof typeof LACK_TEXT.en;
