const LOOKALIKES: readonly (readonly [written: string, plain: string])[] = [
  ['’‘′ʼ´`＇｀', "'"],
  ['−–', '-'],
  ['×', '*'],
  ['…', '.'],
  ['\u2028\u2029\u0085', '\n'],
];
const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const FULL_WIDTH_OFFSET = 0xfee0;

/** Rewrites what keyboards and documents produce in plain characters, one for one, so that spans hold. */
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
