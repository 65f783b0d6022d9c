import type { Translation } from '../translation.ts';

export const TERMINAL_TEXT: Translation['TERMINAL_TEXT'] = {
  help: `U D L R F B   그 면을 시계 방향으로 돌립니다. R'은 반대 방향, R2는 반 바퀴입니다
M E S1 x y z  가운데 층과 큐브 전체를 돌립니다. (R U)3은 세 번 반복합니다
S, scramble   큐브를 섞습니다
undo, redo    한 번 되돌리거나 다시 합니다
reset         맞춰진 큐브에서 다시 시작합니다
solve         큐브를 맞추는 회전을 보여 줍니다
Q, quit       결과를 보여 주고 끝냅니다`,
  noCube: '입력이 비어 있습니다. 큐브를 회전, 54글자 또는 전개도로 주세요.',
  noMoves: '입력이 비어 있습니다. 분석할 회전을 입력하세요.',
  nothingToUndo: '되돌릴 것이 없습니다.',
  nothingToRedo: '다시 할 것이 없습니다.',
  alreadySolved: '이미 맞춰져 있습니다.',
  cubesDone: (count) => `${count}개 완료`,
  wins: (name) => `${name} 승`,
  draw: '무승부',
  session: (name, count) => `${name}: 기록 ${count}개`,
  noSolvesWithMoves: '파일에 회전이 담긴 기록이 없어 분석할 것이 없습니다.',
  noScramble: '스크램블을 찾지 못했습니다. 스크램블 앞에 "Scramble:"을 쓰고, 그 아랫줄에 풀이를 적어 주세요.',
  review: {
    solve: (number) => `기록 ${number}`,
    noMethod:
      '단계를 나눌 수 없습니다. 큐브가 다 맞춰지지 않았거나 해법이 분명하지 않습니다. 해법은 --method로 지정합니다.',
    columns: ['단계', '케이스', '시간', '인식', 'STM', '회전'],
    looks: (count) => `${count}룩`,
    best: '최단',
    unproved: '시간 안에 찾지 못함',
  },
  noSolves: '파일에 3x3x3 기록이 없습니다.',
  draws: (count) => `무승부: ${count}`,
  standardInput: '표준 입력',
  noFile: (name) => `파일이 없습니다: ${name}`,
  isFolder: (name) => `파일이 아니라 폴더입니다: ${name}`,
  unreadable: (name, code) => `읽을 수 없습니다: ${name} (${code})`,
  unwritable: (code) => `출력을 쓸 수 없습니다 (${code}).`,
  notWritten: (name, code) => `${name} 파일을 쓸 수 없습니다 (${code}).`,
  tooLarge: (name, limit) => `크기 한도(${limit})를 넘습니다: ${name}`,
  notUnicode: (name, codePage) =>
    `${name}: 유니코드가 아니어서 ${codePage} 인코딩으로 추측해 읽었습니다. 다른 인코딩은 --encoding으로 지정하세요.`,
  readAs: (name, codePage) => `${name}: 유니코드가 아니어서 ${codePage} 인코딩으로 읽었습니다.`,
  notPhoto: (name) => `JPEG, PNG, WebP 사진이 아닙니다: ${name}`,
  damagedPhoto: (name) => `파일이 손상되었거나 중간에 끊겼습니다: ${name}`,
  megapixels: (count) => `${count}메가픽셀`,
  unsureStickers: (places) => `다음 스티커를 확인하세요. 번호는 각 면에서 윗줄부터 셉니다: ${places}.`,
  looksMirrored: '센터의 배치가 시판 큐브와 반대입니다. 사진의 좌우가 뒤집히지 않았는지 확인하세요.',
  portTaken: (port) =>
    `${port}번 포트가 이미 사용 중입니다. 그 프로그램을 끄거나 --port로 다른 포트를 고르세요.`,
  portRefused: (port, code) => `${port}번 포트를 쓸 수 없습니다 (${code}). --port로 다른 포트를 고르세요.`,
  serving: 'Cubist가 실행 중입니다. Ctrl+C로 끝냅니다.',
  onPhone: `같은 네트워크에 연결된 휴대폰으로 코드를 스캔하거나 https 주소를 입력하세요.
이 컴퓨터가 직접 만든 인증서를 쓰므로, 휴대폰에 연결이 비공개가 아니라는 경고가 나옵니다.
'고급'을 눌러 계속 이동하세요. Safari에서는 '세부사항 보기'에서 '이 웹 사이트 방문'을 누르세요.
기록은 호스팅한 Cubist에 보관하세요. 휴대폰은 기록을 주소별로 저장하는데, 이 주소는 바뀔 수 있습니다.`,
  otherAddresses: (urls) => `휴대폰에서 열리지 않으면 다음 주소를 써 보세요: ${urls.join(' ')}`,
  noNetwork: '이 컴퓨터에는 휴대폰이 접속할 네트워크 주소가 없습니다. 네트워크에 연결한 뒤 다시 실행하세요.',
  certificateNotKept: (path, code) =>
    `인증서를 ${path}에 저장할 수 없습니다 (${code}). CUBIST_CACHE를 쓰기 가능한 폴더로 지정하세요.`,
  notOpened: '브라우저를 열지 못했습니다. 주소를 직접 여세요.',
  judgePlace: (caseNumber, line) => (caseNumber ? `${caseNumber}번째 케이스, ${line}행` : `${line}행`),
  judge: {
    'no-cases': () => '입력은 케이스 개수로 시작해야 합니다.',
    'bad-count': (found) => `회전 횟수가 와야 합니다: “${found}”`,
    'bad-move': (found) => `회전이 아닙니다: “${found}”. U, D, F, B, L, R 뒤에 + 또는 -를 씁니다.`,
    'too-few': () => '적힌 횟수보다 회전이 적습니다.',
    'too-many': () => '적힌 횟수보다 회전이 많습니다.',
    'cut-short': () => '케이스가 끝나기 전에 입력이 끝났습니다.',
    'extra-case': (found) => `마지막 케이스 뒤에 입력이 더 있습니다: “${found}”. 케이스 개수를 확인하세요.`,
  },
};

export const PHOTO_TEXT: Translation['PHOTO_TEXT'] = {
  'no-face': (names) =>
    `${names.join(', ')}에서 큐브의 면을 찾지 못했습니다. 고른 조명에서 스티커 아홉 개가 모두 정면으로 보이게 해 주세요.`,
  'same-face': (names) => `같은 면이 두 번 나옵니다: ${names.join(', ')}. 여섯 면이 한 번씩 필요합니다.`,
  impossible: (cause) => `사진 속 큐브는 있을 수 없는 상태입니다. ${cause}`,
};
