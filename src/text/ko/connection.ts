import type { Translation } from '../translation.ts';

export const CONNECTION_TEXT: Translation['CONNECTION_TEXT'] = {
  noBluetooth: '이 브라우저에서는 이 페이지를 블루투스 큐브에 연결할 수 없습니다.',
  browsers: [
    'Windows, macOS, ChromeOS, Android의 Chrome과 Edge에서 연결할 수 있습니다. 페이지 주소가 https로 시작해야 합니다.',
    'Linux에서는 먼저 chrome://flags에서 “Experimental Web Platform features”를 켜세요.',
    'Safari와 Firefox는 지원하지 않습니다. iPhone이나 iPad에서는 Bluefy처럼 Web Bluetooth를 지원하는 브라우저가 필요합니다.',
  ],
  brands:
    'GAN, MoYu, QiYi, GoCube 스마트 큐브를 연결합니다. 한 면을 돌려 큐브를 깨우고, 전용 앱은 닫아 주세요.',
  connectingTo: (name) => `${name}에 연결하는 중…`,
  connectedTo: (name) => `${name}에 연결했습니다.`,
  droppedOut: '큐브 연결이 끊겼습니다. 한 면을 돌려 깨우면 다시 연결됩니다.',
  gone: '큐브가 연결되어 있지 않습니다. 큐브를 깨운 뒤 큐브 연결을 누르세요.',
  battery: (percent) => `배터리 ${percent}%`,
  disconnect: '연결 끊기',
  cancel: '취소',
  outOfStep: '손에 든 큐브가 이 그림과 다른가요?',
  isSolved: '다 맞춰져 있어요',
  scan: '스캔하기',
  corrected: '스마트 큐브의 상태를 바로잡았습니다.',
  otherColours: '스마트 큐브의 배색이 아니어서 상태를 바꾸지 않았습니다.',
  frontHelp: '흰색이 위, 초록색이 앞을 향하게 들고 누르세요.',
  needsMac: (name) => `${name} 큐브를 읽으려면 MAC 주소가 필요한데, 브라우저가 알려 주지 않습니다.`,
  whereIsMac: [
    '다른 탭에서 chrome://bluetooth-internals/#devices(Edge는 edge://)를 열고 Start Scan을 누른 뒤, 큐브 이름 옆의 주소를 복사하세요.',
    'Mac에서는 실제 주소가 나오지 않습니다. Android 휴대폰이나 Windows 컴퓨터를 쓰거나 큐브 전용 앱에서 찾아보세요.',
    '한 번 연결되면 이 브라우저가 주소를 기억합니다.',
  ],
  mac: 'MAC 주소',
  connect: '연결',
  troubles: {
    unavailable: '블루투스를 쓸 수 없습니다. 블루투스가 켜져 있는지, 이 브라우저에 권한이 있는지 확인하세요.',
    unreachable: '큐브에 연결하지 못했습니다. 한 면을 돌려 깨우고, 큐브를 쓰는 다른 앱을 닫아 주세요.',
    unknown: 'Cubist가 읽을 수 없는 모델입니다.',
    unreadable: '큐브에 연결했지만 읽을 수 있는 응답이 없습니다.',
    'not-a-mac': 'MAC 주소는 AB:12:34:5C:DE:F0처럼 숫자나 A~F 두 글자씩 여섯 묶음입니다.',
    'wrong-mac': '이 주소로는 큐브를 읽지 못했습니다. 주소를 확인하고 다시 시도하세요.',
  },
};
