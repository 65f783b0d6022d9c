import type { LinkError } from '../timeline/link.ts';
import type { Language } from './language.ts';
import { cubeMessage } from './legality.ts';
import { notationMessage } from './notation.ts';
import { printable, translated } from './words.ts';

export const PLAYER_TEXT = translated(
  {
    keys: 'Space plays and pauses. Left and Right step. Shift with an arrow orbits, and 0 resets the view.',
    noWebgl: 'This browser cannot draw the 3D cube (WebGL 2 is missing).',
    value: (text: string) => `“${text}” is not a value that the player knows.`,
  },
  {
    keys: '스페이스로 재생하거나 멈추고, 좌우 화살표로 한 회전씩 이동합니다. Shift와 화살표로 시점을 돌리고, 0으로 되돌립니다.',
    noWebgl: '이 브라우저는 3D 큐브를 그릴 수 없습니다(WebGL 2 없음).',
    value: (text) => `알 수 없는 값입니다: “${text}”`,
  },
);

/** It begins with the attribute that is at fault. */
export function attributeMessage(fault: LinkError, language: Language): string {
  if (fault.kind === 'cube') return `state: ${cubeMessage(fault.text, fault.error, language)}`;
  if (fault.kind === 'notation')
    return `${fault.field}: ${notationMessage(fault.text, fault.error, language)}`;
  if (fault.kind !== 'value') return '';
  return `${fault.field}: ${PLAYER_TEXT[language].value(printable(fault.text.slice(0, 60)))}`;
}
