// Turns the bytes of files and the characters of keyboards into plain text.
const LOOKALIKES: readonly (readonly [written: string, plain: string])[] = [
  ['’‘′ʼ´`＇｀', "'"],
  ['−–', '-'],
  ['×', '*'],
  ['…', '.'],
  ['\u2028\u2029\u0085', '\n'],
];
const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const FULL_WIDTH_OFFSET = 0xfee0;

/** Replaces typographic and full-width characters with ASCII, one for one, so that offsets stay valid. */
export function plainText(text: string): string {
  return text.replace(/[`\u0080-\uffff]/g, plainCharacter);
}

function plainCharacter(character: string): string {
  const lookalike = LOOKALIKES.find(([written]) => written.includes(character));
  if (lookalike) return lookalike[1];
  if (SUPERSCRIPT_DIGITS.includes(character)) return String(SUPERSCRIPT_DIGITS.indexOf(character));
  if (/[！-～]/.test(character)) return String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET);
  return /[\s\u200b-\u200f\u2060]/.test(character) ? ' ' : character;
}

/** How a file is encoded, from its first bytes. Windows writes UTF-16, not always with a byte-order mark. */
export function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0 && !fourth)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0 && !third)) return 'utf-16be';
  return 'utf-8';
}
