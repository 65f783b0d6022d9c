import type { SolverName } from '../../cube/strategies.ts';
import { plural, translated } from '../words.ts';

export const SOLVE_TEXT = translated(
  {
    method: 'Method',
    methods: {
      'two-phase': 'Two-phase search',
      beginner: 'Beginner (layer by layer)',
      cfop: 'CFOP',
      undo: 'Undo (moves in reverse)',
    } satisfies Record<SolverName, string>,
    solve: 'Solve',
    shorter: 'Find shorter',
    searching: 'Searching…',
    searchingBelow: (length: number) => `Looking for fewer than ${plural(length, 'move')}…`,
    stop: 'Stop',
    length: (length: number) => plural(length, 'move'),
    shortest: 'none is shorter',
    alreadySolved: 'This cube is already solved.',
    dropped: 'The cube changed, so the search was stopped.',
    hold: (top: string, front: string) =>
      `Begin with the ${top} centre on top and the ${front} one facing you.`,
    next: 'Next move',
    enter: 'Enter your own cube',
  },
  {
    method: '방식',
    methods: {
      'two-phase': '2단계 탐색',
      beginner: '초급 (한 층씩)',
      cfop: 'CFOP',
      undo: '되감기 (회전을 거꾸로)',
    },
    solve: '풀기',
    shorter: '더 짧게 찾기',
    searching: '찾는 중…',
    searchingBelow: (length) => `${length}수보다 짧은 풀이를 찾는 중…`,
    stop: '멈추기',
    length: (length) => `${length}수`,
    shortest: '이보다 짧은 풀이는 없습니다',
    alreadySolved: '이미 맞춰진 큐브입니다.',
    dropped: '큐브가 바뀌어 탐색을 멈췄습니다.',
    hold: (top, front) => `${top} 센터가 위, ${front} 센터가 앞에 오게 잡고 시작하세요.`,
    next: '다음 수',
    enter: '내 큐브 입력하기',
  },
);
