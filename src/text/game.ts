import { translated } from './words.ts';

/** The classic game's lines, which the page and the terminal share. */
export const GAME_TEXT = translated(
  {
    startingFrom: (moves: string) => `Starting from: ${moves}`,
    scrambled: "Newly scrambled Rubik's cube",
    congratulation: 'Congratulations, the cube is solved!',
    elapsed: (time: string) => `Elapsed time: ${time}`,
    count: (count: number) => `Moves: ${count}`,
    thanks: 'Thank you for playing. Beep beep beep.',
  },
  {
    startingFrom: (moves) => `초기상태 : ${moves}`,
    scrambled: '새로 섞은 루빅스 큐브',
    congratulation: '축하합니다!!! 정답입니다!!!',
    elapsed: (time) => `경과시간: ${time}`,
    count: (count) => `조작갯수: ${count}`,
    thanks: '이용해주셔서 감사합니다. 뚜뚜뚜.',
  },
);
