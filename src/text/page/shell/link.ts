import type { Language } from '../../language.ts';
import type { LinkError } from '../../../timeline/link.ts';
import { cubeMessage } from '../../legality.ts';
import { notationMessage } from '../../notation.ts';
import { printable, translated } from '../../words.ts';

const LINK_TEXT = translated(
  {
    refused: 'The link was not opened.',
    puzzle: 'It is for another puzzle, and Cubist is a 3x3x3 only.',
    empty: 'It names no moves and no cube.',
    inField: (field: string) => `In its “${field}”:`,
    value: (text: string) => `“${text}” is not a value that Cubist knows.`,
  },
  {
    refused: '링크를 열지 않았습니다.',
    puzzle: '다른 퍼즐의 링크입니다. Cubist는 3x3x3만 다룹니다.',
    empty: '회전도 큐브도 들어 있지 않습니다.',
    inField: (field) => `“${field}” 항목:`,
    value: (text) => `알 수 없는 값입니다: “${text}”`,
  },
);

export function linkMessage(fault: LinkError, language: Language): string {
  const { refused, puzzle, empty, inField, value } = LINK_TEXT[language];
  if (fault.kind === 'empty') return `${refused} ${empty}`;
  if (fault.kind === 'cube') return `${refused} ${cubeMessage(fault.text, fault.error, language)}`;
  if (fault.field.startsWith('puzzle')) return `${refused} ${puzzle}`;
  const cause =
    fault.kind === 'value'
      ? value(printable(fault.text.slice(0, 60)))
      : notationMessage(fault.text, fault.error, language);
  return `${refused} ${inField(fault.field)} ${cause}`;
}
