import { translated } from './words.ts';

export const KEYS_TEXT = translated(
  {
    faces: 'Turn that face clockwise',
    slices: 'Turn a middle layer',
    rotations: 'Turn the whole cube',
    shift: 'With a turn: the other way',
    orbit: 'Look around the cube',
    escape: 'Back to the cube',
    lines: 'In the box: earlier lines',
    list: 'This list',
  },
  {
    faces: '그 면을 시계 방향으로 돌리기',
    slices: '가운데 층 돌리기',
    rotations: '큐브 전체 돌리기',
    shift: '함께 누르면 반대 방향',
    orbit: '큐브 둘러보기',
    escape: '큐브로 돌아가기',
    lines: '입력 칸에서: 이전에 입력한 줄',
    list: '이 목록',
  },
);
