/** How a file is encoded, from its first bytes. Windows writes UTF-16, not always with a byte-order mark. */
export function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0 && !fourth)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0 && !third)) return 'utf-16be';
  return 'utf-8';
}
