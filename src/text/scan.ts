import type { Colour } from '../cube/scheme.ts';
import type { ScanError } from '../vision/types.ts';
import { COLOUR_NAMES } from './cube.ts';
import type { Language } from './language.ts';
import { cubeMessage } from './legality.ts';
import { translated } from './words.ts';

const CAUSES = translated(
  {
    'no-face': (names: string[]) =>
      `No face of a cube was found in ${names.join(', ')}. Show all nine stickers, straight on and in even light.`,
    'same-face': (names: string[]) =>
      `${names.join(' and ')} show the same face. Each of the six is needed once.`,
    impossible: (cause: string) => `The cube in these pictures is impossible. ${cause}`,
  },
  {
    'no-face': (names) =>
      `${names.join(', ')}에서 큐브의 면을 찾지 못했습니다. 고른 조명에서 스티커 아홉 개가 모두 정면으로 보이게 해 주세요.`,
    'same-face': (names) => `같은 면이 두 번 나옵니다: ${names.join(', ')}. 여섯 면이 한 번씩 필요합니다.`,
    impossible: (cause) => `사진 속 큐브는 있을 수 없는 상태입니다. ${cause}`,
  },
);

export function scanMessage(
  error: ScanError,
  nameOfPicture: (index: number) => string,
  language: Language,
): string {
  const text = CAUSES[language];
  if (error.code !== 'impossible')
    return text[error.code](error.pictures.map((index) => nameOfPicture(index)));
  const nameOf = (letter: string): string => COLOUR_NAMES[language][letter as Colour];
  return text.impossible(cubeMessage(error.reading.colours, error.error, language, nameOf));
}
