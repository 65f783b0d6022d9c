import { plural, translated } from '../../words.ts';

export const ADVICE_TEXT = translated(
  {
    title: 'What to work on',
    from: (count: number) => `From ${plural(count, 'solve')}`,
    phases: 'Phases',
    slowest: (phase: string, time: string, usual: string) =>
      `${phase} takes you ${time} s. In a balanced solve at your speed it takes about ${usual}.`,
    balanced: 'Your phases are in balance for your speed.',
    usual: (time: string) => `usually ${time}`,
    pauses: 'Pauses',
    pausing: (phase: string, time: string) => `You pause most in ${phase}: ${time} s a solve.`,
    noPauses: 'You turn without a long pause.',
    longest: (time: string) => `Watch the longest (${time} s)`,
    cross: 'Cross',
    crossLength: (used: string, shortest: string) =>
      `Your cross takes ${used} moves, where the shortest takes ${shortest}.`,
    worstCross: (used: number, shortest: number) => `Watch ${used} moves for ${shortest}`,
    cases: 'Weakest cases',
    noWeakCase: 'No case stands out as weak.',
    reasons: {
      missed: (_time: string): string => 'missed lately in drills',
      'slow-in-drills': (time: string) => `${time} s in drills`,
      'slow-in-solves': (time: string) => `${time} s in your solves`,
    },
    train: { cross: 'Cross trainer', f2l: 'F2L trainer', oll: 'Drill OLL', pll: 'Drill PLL' },
    tooLittle: 'There is too little to go on yet.',
    forMore: 'Too little to go on for the rest:',
    needs: {
      phases: (solves: number) =>
        `For your slowest phase, time ${solves} solves in 4 phases (under Timer options).`,
      moves: (solves: number) =>
        `For pauses and the cross, make ${solves} CFOP solves on screen, or import some with their moves.`,
      cases: (tries: number) => `For your weakest cases, drill each ${tries} times.`,
    },
  },
  {
    title: '연습할 점',
    from: (count) => `기록 ${count}개 기준`,
    phases: '구간',
    slowest: (phase, time, usual) =>
      `${phase}에 ${time}초가 걸립니다. 같은 속도의 균형 잡힌 풀이라면 ${usual}초쯤입니다.`,
    balanced: '지금 속도에서는 구간이 균형을 이루고 있습니다.',
    usual: (time) => `보통 ${time}`,
    pauses: '멈춤',
    pausing: (phase, time) => `${phase}에서 가장 많이 멈춥니다. 한 번 맞출 때 ${time}초입니다.`,
    noPauses: '오래 멈추는 곳 없이 돌립니다.',
    longest: (time) => `가장 긴 멈춤 보기 (${time}초)`,
    cross: '십자',
    crossLength: (used, shortest) => `십자에 ${used}회전을 씁니다. 가장 짧은 풀이는 ${shortest}회전입니다.`,
    worstCross: (used, shortest) => `${shortest}회전을 ${used}회전에 푼 기록 보기`,
    cases: '약한 공식',
    noWeakCase: '눈에 띄게 약한 공식은 없습니다.',
    reasons: {
      missed: () => '최근 연습에서 틀림',
      'slow-in-drills': (time) => `연습에서 ${time}초`,
      'slow-in-solves': (time) => `실제 풀이에서 ${time}초`,
    },
    train: { cross: '십자 훈련', f2l: 'F2L 훈련', oll: 'OLL 연습', pll: 'PLL 연습' },
    tooLittle: '아직 판단할 자료가 부족합니다.',
    forMore: '나머지는 자료가 부족합니다.',
    needs: {
      phases: (solves) => `느린 구간을 알려면 타이머 설정에서 4구간으로 나눠 ${solves}번 재세요.`,
      moves: (solves) =>
        `멈춤과 십자를 알려면 화면 큐브를 CFOP로 ${solves}번 맞추거나, 회전이 담긴 기록을 가져오세요.`,
      cases: (tries) => `약한 공식을 알려면 공식마다 ${tries}번씩 연습하세요.`,
    },
  },
);
