import type { LinkError } from '../timeline/link.ts';
import { PLAYER_TEXT } from './en/player.ts';
import { cubeMessage, notationMessage } from './errors.ts';
import type { Language } from './language.ts';
import { printable } from './printable.ts';

/** What is wrong with one of the player's attributes, beginning with its name. */
export function attributeMessage(fault: LinkError, language: Language): string {
  if (fault.kind === 'cube') return `state: ${cubeMessage(fault.text, fault.error, language)}`;
  if (fault.kind === 'notation')
    return `${fault.field}: ${notationMessage(fault.text, fault.error, language)}`;
  if (fault.kind !== 'value') return '';
  return `${fault.field}: ${PLAYER_TEXT[language].value(printable(fault.text.slice(0, 60)))}`;
}
