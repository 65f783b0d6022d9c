import { plural, translated } from '../../words.ts';

export const SCAN_TEXT = translated(
  {
    camera: 'What the camera sees',
    opening: 'Allow the camera, and show it your cube.',
    first: 'Show the camera any face of your cube.',
    steady: 'Hold it still…',
    another: (left: number) => `${left} to go. Turn the cube to another face.`,
    reading: 'Reading the cube…',
    complete: 'All six faces are here.',
    anyOrder: 'Any order, any way up. No picture leaves this device.',
    photosWanted: (left: number) =>
      `Add ${plural(left, 'photo')}, one of each ${left < 6 ? 'missing ' : ''}face.`,
    photoHint: 'Choose, drop or paste them, in any order and any way up. They stay on this device.',
    choose: 'Choose photos',
    faces: 'The faces so far',
    face: (number: number) => `Face ${number}: take it again`,
    retakeHint: 'Tap a face to take it again.',
    startAgain: 'Start again',
    otherCamera: 'Other camera',
    read: 'Read the cube',
    backToScan: 'Scan',
    doubt: (top: string, front: string) =>
      `Hold ${top} on top and ${front} facing you. Which centre is on the right?`,
    whyDoubt: 'Some cameras show a mirror image, and only your cube can tell.',
    faults: {
      refused:
        'The camera is not allowed. Allow it in the browser’s settings for this site, or take another way.',
      missing: 'No camera was found. You can use photos, or enter the cube by hand.',
      busy: 'The camera is not sending a picture. Another app may be using it.',
      insecure: 'The browser allows the camera only on a secure (https) address.',
      'not-loaded': 'The scanner could not be loaded. Check the connection.',
    },
    problems: {
      'no-face': (name: string) =>
        `No face of a cube was found in ${name}. Take it square on, with all nine stickers in view.`,
      'not-a-picture': (name: string) =>
        `${name} is not a picture that this browser can read. Use JPEG or PNG.`,
      'too-large': (name: string) => `${name} is over the limit of 50 MB.`,
      'too-many': () => 'That is more photos than there are faces left. A cube takes six.',
      'same-face': () => 'One face was shown twice, so one is still missing. Compare the centres.',
      'not-loaded': () => 'The scanner could not be loaded. Check the connection.',
    },
  },
  {
    camera: '카메라 화면',
    opening: '카메라를 허용하고 큐브를 보여 주세요.',
    first: '큐브의 아무 면이나 카메라에 보여 주세요.',
    steady: '그대로 들고 계세요…',
    another: (left) => `${left}면 남았습니다. 다른 면을 보여 주세요.`,
    reading: '큐브를 읽는 중…',
    complete: '여섯 면이 모두 모였습니다.',
    anyOrder: '순서와 방향은 상관없습니다. 사진은 이 기기 밖으로 나가지 않습니다.',
    photosWanted: (left) => `${left < 6 ? '남은 ' : ''}면마다 한 장씩, 사진 ${left}장을 넣으세요.`,
    photoHint: '고르거나, 끌어 놓거나, 붙여 넣으세요. 순서와 방향은 상관없고, 사진은 이 기기에만 있습니다.',
    choose: '사진 고르기',
    faces: '지금까지 찍은 면',
    face: (number) => `${number}번째 면 다시 찍기`,
    retakeHint: '면을 누르면 다시 찍습니다.',
    startAgain: '처음부터',
    otherCamera: '다른 카메라',
    read: '큐브 읽기',
    backToScan: '스캔',
    doubt: (top, front) => `${top}이 위, ${front}이 앞에 오게 잡으세요. 오른쪽 센터는 무슨 색인가요?`,
    whyDoubt: '좌우가 바뀌어 찍히는 카메라가 있어, 실제 큐브로 확인해야 합니다.',
    faults: {
      refused: '카메라가 허용되지 않았습니다. 브라우저의 사이트 설정에서 허용하거나 다른 방법을 쓰세요.',
      missing: '카메라를 찾지 못했습니다. 사진이나 직접 입력으로도 할 수 있습니다.',
      busy: '카메라에서 화면이 오지 않습니다. 다른 앱이 쓰고 있을 수 있습니다.',
      insecure: '카메라는 보안(https) 주소에서만 쓸 수 있습니다.',
      'not-loaded': '스캐너를 불러오지 못했습니다. 연결을 확인하세요.',
    },
    problems: {
      'no-face': (name) =>
        `${name}에서 큐브의 면을 찾지 못했습니다. 스티커 아홉 개가 다 보이게 정면에서 찍으세요.`,
      'not-a-picture': (name) => `${name}: 이 브라우저가 읽을 수 있는 사진이 아닙니다. JPEG나 PNG를 쓰세요.`,
      'too-large': (name) => `${name}: 한도인 50 MB를 넘습니다.`,
      'too-many': () => '남은 면보다 사진이 많습니다. 큐브 하나에 여섯 장입니다.',
      'same-face': () => '같은 면이 두 번 들어와 한 면이 빠졌습니다. 센터 색을 비교해 보세요.',
      'not-loaded': () => '스캐너를 불러오지 못했습니다. 연결을 확인하세요.',
    },
  },
);
