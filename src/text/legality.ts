import { faceOf } from '../cube/geometry.ts';
import type { CubeError } from '../cube/legality.ts';
import type { Language } from './language.ts';
import { FACE_NAMES } from './cube.ts';
import { translated } from './words.ts';

const CAUSES = translated(
  {
    'sticker-count': (count: number) => `A cube has 54 stickers, but this has ${count}.`,
    'colour-count': (counts: string) => `Each colour must be on 9 stickers, but there are ${counts}.`,
    countOf: (name: string, count: number) => `${count} ${name}`,
    impossible: (where: string, colours: string) =>
      `No real piece is ${colours} in that order, as the one at ${where} is.`,
    twice: (where: string, colours: string) => `The ${colours} piece at ${where} is on the cube twice.`,
    'bad-centres': 'Two centres have the same colour, but all six must differ.',
    'flipped-edge': 'One edge is flipped, which no turns can do.',
    'twisted-corner': 'One corner is twisted, which no turns can do.',
    'swapped-pair': 'Two pieces are swapped, which no turns can do.',
  },
  {
    'sticker-count': (count) => `스티커는 54개여야 하는데 ${count}개입니다.`,
    'colour-count': (counts) => `색마다 스티커가 9개여야 하는데 ${counts}입니다.`,
    countOf: (name, count) => `${name} ${count}개`,
    impossible: (where, colours) => `${where} 자리의 ${colours} 조각은 실제 큐브에 없는 조각입니다.`,
    twice: (where, colours) => `${where} 자리의 ${colours} 조각이 두 번 나옵니다.`,
    'bad-centres': '센터 두 개의 색이 같습니다. 여섯 센터는 모두 달라야 합니다.',
    'flipped-edge': '엣지 하나가 뒤집혀 있습니다. 돌려서는 나올 수 없는 상태입니다.',
    'twisted-corner': '코너 하나가 비틀려 있습니다. 돌려서는 나올 수 없는 상태입니다.',
    'swapped-pair': '두 조각의 자리가 바뀌어 있습니다. 돌려서는 나올 수 없는 상태입니다.',
  },
);

/** `nameOf` puts a sticker's letter into words. */
export function cubeMessage(
  letters: ArrayLike<string>,
  error: CubeError,
  language: Language,
  nameOf: (letter: string) => string = String,
): string {
  const text = CAUSES[language];
  if (error.code === 'sticker-count') return text[error.code](error.count);
  if (error.code === 'colour-count')
    return text[error.code](
      error.counts.map(([letter, count]) => text.countOf(nameOf(letter), count)).join(', '),
    );
  if (error.code !== 'bad-piece') return text[error.code];
  const colours = inReadingOrder(error.slot)
    .map((place) => nameOf(letters[place]))
    .join('-');
  const message = error.twice ? text.twice : text.impossible;
  return message(slotInWords(error.slot, language), colours);
}

/** Such as `top-front-right`. */
export function slotInWords(slot: readonly number[], language: Language): string {
  return inReadingOrder(slot)
    .map((place) => SIDES[language][faceOf(place)])
    .join('-');
}

function inReadingOrder(slot: readonly number[]): number[] {
  return slot.toSorted((a, b) => 'UDFBRL'.indexOf(faceOf(a)) - 'UDFBRL'.indexOf(faceOf(b)));
}

const SIDES = translated(FACE_NAMES.en, { U: '위', R: '오른쪽', F: '앞', D: '아래', L: '왼쪽', B: '뒤' });
