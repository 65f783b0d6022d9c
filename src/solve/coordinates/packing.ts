// Tables as one block of bytes, which threads can share and a cache can keep. Its last word is a checksum.

/** A block that takes a while to make. */
export interface Pack {
  /** A change to what it holds needs a new name. */
  readonly name: string;
  /** Without the checksum. */
  readonly words: number;
  /** Fills the block, and tells now and then what share of it is done. */
  fill(block: Int32Array): Iterable<number>;
}

export function bytesIn({ words }: Pack): number {
  return 4 * (words + 1);
}

export function* making(pack: Pack, buffer: ArrayBufferLike): Generator<number> {
  const block = new Int32Array(buffer);
  yield* pack.fill(block.fill(0).subarray(0, pack.words));
  block[pack.words] = checksumOf(block, pack);
}

export function isWhole(pack: Pack, buffer: ArrayBufferLike): boolean {
  if (buffer.byteLength !== bytesIn(pack)) return false;
  const block = new Int32Array(buffer);
  return block[pack.words] === checksumOf(block, pack);
}

/** Each step can be undone, so a change to any one word always shows. */
function checksumOf(block: Int32Array, { name, words }: Pack): number {
  let sum = Array.from(name).reduce((seed, letter) => Math.imul(seed, 31) + letter.charCodeAt(0), 1);
  for (let at = 0; at < words; at++) sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ block[at], 0x9e3779b1);
  return sum;
}
