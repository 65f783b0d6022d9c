import { faceOf } from '../../cube/geometry.ts';
import type { Repair } from '../../cube/repairs.ts';
import type { Colour } from '../../cube/scheme.ts';
import type { Language } from '../language.ts';
import { COLOUR_NAMES, FACE_NAMES } from '../cube.ts';
import { inReadingOrder, slotInWords } from '../legality.ts';
import { plural, translated } from '../words.ts';

type Kind = Repair<string>['kind'];

export const PAINT_TEXT = translated(
  {
    hold: (facing: string, top: string) =>
      `Hold your cube with the ${facing} centre facing you and the ${top} centre on top.`,
    how: 'Pick a colour and tap its stickers, or type W, Y, R, O, G and B.',
    stickers: 'Stickers',
    sticker: (face: string, row: number, column: number) => `${face} face, row ${row}, column ${column}`,
    blank: 'blank',
    filledIn: 'filled in',
    suspect: 'suspect',
    left: (colour: string, count: number) =>
      count < 0 ? `${colour}, ${-count} too many` : `${colour}, ${count} left`,
    erase: 'Erase',
    toGo: (count: number) => `${plural(count, 'sticker')} to go. Those with a dot follow from the rest.`,
    conflict: 'The marked pieces cannot be like this. Check them against your cube.',
    legal: 'This is a real cube.',
    oneRepair: 'This change would make it a real cube. Take it only if your cube agrees:',
    repairs: 'Each of these would make it a real cube. Take the one that your cube agrees with:',
    repair: {
      recolour: ([change]) => `The ${change}`,
      swap: ([a, b]) => `The ${a}, and the ${b}`,
      flip: ([where]) => `Flip the ${where} edge`,
      twist: ([where, ...colours]) => `Twist the ${where} corner to ${colours.join(', ')}`,
      'turn-face': ([face]) => `The ${face} face was entered turned: turn it back`,
    } satisfies Record<Kind, (parts: string[]) => string>,
    becomes: (sticker: string, colour: string) => `sticker on the ${sticker} becomes ${colour}`,
    use: 'Use this cube',
    clear: 'Clear',
    cancel: 'Cancel',
    paste: 'Or paste it as text',
    pasteHint: '54 letters, a net or a scramble',
    read: 'Read',
  },
  {
    hold: (facing, top) => `${facing} 센터가 앞, ${top} 센터가 위에 오게 큐브를 잡으세요.`,
    how: '색을 고르고 스티커를 누르거나 W, Y, R, O, G, B 키를 누르세요.',
    stickers: '스티커',
    sticker: (face, row, column) => `${face} ${row}행 ${column}열`,
    blank: '빈칸',
    filledIn: '자동으로 채움',
    suspect: '확인 필요',
    left: (colour, count) => (count < 0 ? `${colour}, ${-count}개 초과` : `${colour}, ${count}개 남음`),
    erase: '지우개',
    toGo: (count) => `${count}칸 남았습니다. 점이 찍힌 칸은 나머지에 따라 자동으로 채워졌습니다.`,
    conflict: '표시된 조각은 이런 모양일 수 없습니다. 실제 큐브와 비교해 보세요.',
    legal: '실제로 있을 수 있는 큐브입니다.',
    oneRepair: '이렇게 고치면 올바른 큐브가 됩니다. 실제 큐브와 같을 때만 고르세요:',
    repairs: '다음 중 하나를 고치면 올바른 큐브가 됩니다. 실제 큐브와 같은 것을 고르세요:',
    repair: {
      recolour: ([where]) => where,
      swap: ([a, b]) => `${a}, ${b}`,
      flip: ([where]) => `${where} 엣지 뒤집기`,
      twist: ([where, ...colours]) => `${where} 코너를 ${colours.join(', ')} 순서로 비틀기`,
      'turn-face': ([face]) => `돌아간 채 입력된 ${face} 바로잡기`,
    },
    becomes: (sticker, colour) => `${sticker} → ${colour}`,
    use: '이 큐브 쓰기',
    clear: '모두 지우기',
    cancel: '취소',
    paste: '또는 글로 붙여 넣기',
    pasteHint: '54글자, 전개도 또는 스크램블',
    read: '읽기',
  },
);

export function stickerInWords(place: number, language: Language): string {
  return PAINT_TEXT[language].sticker(
    FACE_NAMES[language][faceOf(place)],
    (Math.floor(place / 3) % 3) + 1,
    (place % 3) + 1,
  );
}

export function repairInWords({ kind, places, letters }: Repair<Colour>, language: Language): string {
  const text = PAINT_TEXT[language];
  const colourAt = (place: number): string => COLOUR_NAMES[language][letters[place]];
  if (kind === 'turn-face') return text.repair[kind]([FACE_NAMES[language][faceOf(places[0])]]);
  if (kind === 'flip' || kind === 'twist')
    return text.repair[kind]([slotInWords(places, language), ...inReadingOrder(places).map(colourAt)]);
  return text.repair[kind](
    places.map((place) => text.becomes(stickerInWords(place, language), colourAt(place))),
  );
}
