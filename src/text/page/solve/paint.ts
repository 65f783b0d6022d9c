import { centreOf, faceOf } from '../../../cube/geometry.ts';
import type { Repair } from '../../../cube/repairs.ts';
import type { Colour } from '../../../cube/scheme.ts';
import { COLOUR_NAMES } from '../../cube.ts';
import type { Language } from '../../language.ts';
import { plural, translated } from '../../words.ts';

export const PAINT_TEXT = translated(
  {
    hold: (facing: string, top: string) => `Hold the ${facing} centre facing you, with ${top} on top.`,
    how: 'Tap the colour of the outlined sticker.',
    howCentre: 'Tap the colour of this centre.',
    face: (colour: string) => `${colour} face`,
    cells: [
      'top left',
      'top middle',
      'top right',
      'middle left',
      'centre',
      'middle right',
      'bottom left',
      'bottom middle',
      'bottom right',
    ],
    blank: 'blank',
    marked: 'to be checked',
    colours: 'Colours',
    faces: 'Faces',
    erase: 'Erase',
    clear: 'Clear',
    centre: 'Other centre',
    whole: 'Whole cube',
    toGo: (count: number) => `${plural(count, 'sticker')} to go.`,
    conflict: 'No cube has the marked piece. Check it against yours.',
    check: 'Does this match your cube?',
    checkUnsure: (count: number) =>
      `Check the ${count === 1 ? 'marked sticker' : `${count} marked stickers`} against your cube.`,
    howToCheck: 'Tap a face to see it large or to correct it.',
    repairs:
      'Compare with your cube, and take only a change that it agrees with. If the picture is already right, your cube was put together wrongly: make the same change to it.',
    recolour: (face: string, cell: string, to: string, from: string) =>
      `On the ${face} face, the ${cell} sticker is ${to}, not ${from}.`,
    flip: (piece: string) => `The ${piece} edge is the other way round.`,
    twist: (piece: string, colour: string, face: string) =>
      `The ${piece} corner has its ${colour} on the ${face} face.`,
    turnFace: (face: string) => `The ${face} face was entered turned.`,
  },
  {
    hold: (facing, top) => `${facing} 센터가 앞, ${top}이 위에 오게 잡으세요.`,
    how: '테두리가 있는 스티커의 색을 누르세요.',
    howCentre: '이 센터의 색을 누르세요.',
    face: (colour) => `${colour} 면`,
    cells: [
      '왼쪽 위',
      '위 가운데',
      '오른쪽 위',
      '왼쪽 가운데',
      '센터',
      '오른쪽 가운데',
      '왼쪽 아래',
      '아래 가운데',
      '오른쪽 아래',
    ],
    blank: '빈칸',
    marked: '확인 필요',
    colours: '색',
    faces: '면',
    erase: '지우기',
    clear: '모두 지우기',
    centre: '센터 바꾸기',
    whole: '전체 보기',
    toGo: (count) => `${count}칸 남았습니다.`,
    conflict: '표시된 조각은 실제 큐브에 없습니다. 내 큐브와 비교해 보세요.',
    check: '내 큐브와 같나요?',
    checkUnsure: (count) => `표시된 스티커 ${count}개를 내 큐브와 비교하세요.`,
    howToCheck: '면을 누르면 크게 보거나 고칠 수 있습니다.',
    repairs:
      '내 큐브와 비교해, 실제와 같은 것만 고르세요. 그림이 이미 맞다면 큐브가 잘못 조립된 것이니, 큐브도 똑같이 고치세요.',
    recolour: (face, cell, to, from) => `${face} 면의 ${cell} 스티커는 ${from}이 아니라 ${to}입니다.`,
    flip: (piece) => `${piece} 엣지가 반대로 놓여 있습니다.`,
    twist: (piece, colour, face) => `${piece} 코너의 ${colour}이 ${face} 면에 있습니다.`,
    turnFace: (face) => `${face} 면이 돌아간 채 입력되었습니다.`,
  },
);

/** Faces are named by their centres, and pieces by their colours, as someone holding the cube finds them. */
export function repairInWords(
  { kind, places, letters }: Repair<Colour>,
  entered: readonly Colour[],
  language: Language,
): string {
  const text = PAINT_TEXT[language];
  const names = COLOUR_NAMES[language];
  const faceAt = (place: number): string => names[entered[centreOf(faceOf(place))]];
  const piece = places.map((place) => names[entered[place]]).join('-');
  if (kind === 'turn-face') return text.turnFace(faceAt(places[0]));
  if (kind === 'flip') return text.flip(piece);
  if (kind === 'twist') return text.twist(piece, names[letters[places[0]]], faceAt(places[0]));
  return places
    .map((place) =>
      text.recolour(faceAt(place), text.cells[place % 9], names[letters[place]], names[entered[place]]),
    )
    .join(' ');
}
