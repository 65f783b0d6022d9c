import type { Translation } from '../translation.ts';

export const SOLVE_TEXT: Translation['SOLVE_TEXT'] = {
  title: '내 큐브 풀기',
  steps: ['여섯 면을 보여 주고', '20수쯤 따라 하면', '완성'],
  ways: {
    camera: ['카메라로 스캔하기', '순서 없이 한 면씩 보여 주세요'],
    photos: ['사진 여섯 장 쓰기', '고르거나, 끌어 놓거나, 붙여 넣기'],
    smart: ['내 스마트 큐브 쓰기', '지금 상태 그대로, 돌리는 대로 따라갑니다'],
    resume: ['이어서 풀기', '멈췄던 회전으로 돌아갑니다'],
    paint: ['직접 입력하기', '한 면씩 색을 눌러 입력합니다'],
    text: ['글로 붙여 넣기', '스크램블, 54글자 또는 전개도'],
    play: ['플레이의 큐브 쓰기', '지금 그 화면에 있는 그대로'],
    solve: ['풀이의 큐브 쓰기', '지금 그 화면에 있는 그대로'],
  },
  entered: { paint: '색으로 입력한 큐브', photos: '스캔한 면', text: '텍스트로 붙여 넣은 큐브' },
  otherWays: '다른 방법',
  anotherCube: '다른 큐브',
  textLabel: '글로 적은 큐브',
  textHelp: [
    '흰색이 위, 초록색이 앞일 때의 스크램블.',
    '또는 색(W Y R O G B)이나 면(U R F D L B) 54글자. 위, 오른쪽, 앞, 아래, 왼쪽, 뒤 순서로, 면마다 이 전개도처럼 한 줄씩 적습니다.',
    '또는 플레이 화면의 전개도.',
  ],
  confirm: { solve: '풀기', learn: '이 큐브로 배우기' },
  options: '옵션',
  method: '방식',
  methods: {
    'two-phase': '짧은 풀이 (2단계 탐색)',
    optimal: '최단 풀이 증명 (오래 걸릴 수 있음)',
    beginner: '초급 (한 층씩)',
    cfop: 'CFOP',
    undo: '되감기 (회전을 거꾸로)',
  },
  pace: '자동 진행 속도',
  paces: { slow: '느리게', normal: '보통', fast: '빠르게' },
  replay: '다시 보기',
  auto: '자동',
  speak: '음성',
  shorter: '더 짧게 찾기',
  stop: '멈추기',
  shortest: '여기서부터 이보다 짧은 풀이는 없습니다.',
  unproved: '이 풀이가 최단임은 증명되지 않았습니다.',
  shortestAfter: '이 회전 다음부터는 이보다 짧은 풀이가 없습니다.',
  fromHere: '탐색은 이 회전 다음부터 셉니다.',

  learnIt: '직접 맞추는 법 배우기',
  different: '내 큐브와 달라요',
  checkHold: (top, front) => `먼저 ${top}이 위, ${front}이 앞인지 확인하세요. 이렇게 보여야 합니다.`,
  expected: '지금 보여야 하는 모습',
  whichSlip: '다르다면 회전 하나를 잘못했을 수 있습니다. 세 면이 모두 내 큐브와 같은 그림을 고르세요.',
  slipAt: (number, move) => `${number}번째 ${move}에서 실수했다면`,
  earlier: '앞의 회전',
  later: '뒤의 회전',
  slips: {
    skipped: '빠뜨림',
    'other-way': '반대로 돌림',
    'too-far': '두 번 돌림',
    'too-little': '한 번만 돌림',
  },
  beforeCorrection: '방금 고르기 전의 모습',
  noneMatch: '맞는 그림이 없나요? 지금 큐브를 다시 보여 주세요.',
  enterAgain: '다시 스캔하거나 입력하기',
};

export const FOLLOW_TEXT: Translation['FOLLOW_TEXT'] = {
  hold: (top, front) => `${top}이 위, ${front}이 앞에 오게 큐브를 잡으세요.`,
  holdDetail: '센터가 기준입니다. 따로 안내가 있을 때까지 이 방향으로 잡으세요.',
  check: '내 큐브도 이런 모습인가요?',
  checkDetail: '같다면 다음을 누르세요.',
  regrip: (top, front) => `${top}이 위, ${front}이 앞에 오게 큐브 전체를 돌리세요.`,
  regripDetail: '층은 돌리지 않습니다. 센터가 기준입니다.',
  centre: (colour) => `가운데가 ${colour}인 면입니다.`,
  quarter: '90도 돌립니다.',
  half: '방향은 상관없습니다.',
  solved: '다 맞췄습니다!',
  solvedDetail: '이제 모든 면이 한 가지 색이어야 합니다.',
  turned: '화면의 큐브를 돌렸습니다. 내 큐브도 이렇게 돌렸나요?',
  typed: '입력한 회전으로 큐브를 돌렸습니다. 지금 안내는 돌린 뒤의 큐브에 맞춘 것입니다.',
  corrected: '고른 큐브에서부터 이어 갑니다.',
  followsSmart: '큐브를 돌리기만 하면 됩니다.',
  wrongTurn: '다른 회전을 했습니다. 돌아가는 길:',
  takeBack: '되돌리기',
  madeThem: '네, 돌렸습니다',
  next: '다음',
  back: '이전',
  progress: (at, all) => `${all}수 중 ${at}번째`,
  length: (length) => `${length}수`,
  searching: '풀이를 찾는 중…',
  noSolver: '풀이 엔진이 응답하지 않았습니다. 연결을 확인하세요.',
};

export const SOLUTION_TEXT: Translation['SOLUTION_TEXT'] = {
  'two-phase': '탐색으로 찾았습니다. 앞부분은 조각의 방향을, 뒷부분은 조각의 자리를 맞춥니다.',
  optimal: '가장 짧은 길이부터 차례로 탐색해 찾았습니다.',
  undo: '이 큐브를 만든 회전을 거꾸로 되돌립니다.',
  needsMoves: 'undo 방식에는 큐브를 만든 회전이 필요한데, 이 큐브는 스티커로 입력되었습니다.',
  noneSoShort: (most, least) => `${most}수 이하의 풀이는 없습니다. 가장 짧은 풀이는 ${least}수입니다.`,
  notFound: (most, best) =>
    `시간 안에 ${most}수 이하의 풀이를 찾지 못했습니다. 찾은 것 중 가장 짧은 풀이는 ${best}수입니다.`,
};

export const PROOF_TEXT: Translation['PROOF_TEXT'] = {
  starting: '찾는 중…',
  failed: '탐색이 멈췄습니다. 이 기기의 메모리가 부족할 수 있습니다.',
  tables: (percent) => `표를 만드는 중 (처음 한 번만): ${percent}%`,
  nothingUnder: (length) => `${length}수 미만은 없음`,
  best: (length) => `지금까지 최단 ${length}수`,
  unproved: (fewest) =>
    `지금까지 찾은 가장 짧은 풀이이며, 최단임은 증명되지 않았습니다. ${fewest}수 미만은 없습니다.`,
};

export const LACK_TEXT: Translation['LACK_TEXT'] = {
  wakeLock: '이 브라우저에서는 화면을 계속 켜 둘 수 없습니다.',
  voice: '이 브라우저에는 동작을 읽어 줄 음성이 없습니다.',
  persistence:
    '저장 공간이 부족하면 브라우저가 기록을 지울 수 있고, 일주일 동안 방문하지 않으면 지우는 브라우저도 있습니다. 백업해 두면 안전합니다. iPhone에서는 Cubist를 홈 화면에 추가하고 그곳에서 백업을 가져오세요.',
  sharedMemory: '여기서는 코어 하나로만 찾기 때문에 더 오래 걸릴 수 있습니다.',
};
