// Tables as one block of bytes, which threads can share and a cache can store. Its last word is a checksum.

/** Describes a table that is slow to build. */
export interface TableSpec {
  /** The cache's key, so it must change whenever the contents do. */
  readonly name: string;
  /** Without the checksum. */
  readonly words: number;
  /** Fills the block, and yields its progress from 0 to 1. */
  fill(block: Int32Array): Iterable<number>;
}

export function bytesIn({ words }: TableSpec): number {
  return 4 * (words + 1);
}

export function* buildTable(spec: TableSpec, buffer: ArrayBufferLike): Generator<number> {
  const block = new Int32Array(buffer);
  yield* spec.fill(block.fill(0).subarray(0, spec.words));
  block[spec.words] = checksumOf(block, spec);
}

function isIntact(spec: TableSpec, buffer: ArrayBufferLike): boolean {
  if (buffer.byteLength !== bytesIn(spec)) return false;
  const block = new Int32Array(buffer);
  return block[spec.words] === checksumOf(block, spec);
}

/** Each step is invertible, so a change to any one word changes the checksum. */
function checksumOf(block: Int32Array, { name, words }: TableSpec): number {
  let sum = Array.from(name).reduce((seed, letter) => Math.imul(seed, 31) + letter.charCodeAt(0), 1);
  for (let at = 0; at < words; at++) sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ block[at], 0x9e3779b1);
  return sum;
}

/** Stores tables between runs. A failed read means that the table is built, and a failed write is ignored. */
export interface TableCache {
  /** Shared memory where the platform has it, so that other threads can use the table. */
  allocate(bytes: number): ArrayBufferLike;
  /** Fills the buffer, and says whether the stored table had exactly that size. */
  read(name: string, into: ArrayBufferLike): Promise<boolean>;
  /** Atomic: a reader never sees part of a table. */
  write(name: string, buffer: ArrayBufferLike): Promise<void>;
}

const PROGRESS_STEP = 0.01;

export async function cached(spec: TableSpec, cache: TableCache): Promise<ArrayBufferLike | undefined> {
  const buffer = cache.allocate(bytesIn(spec));
  return (await readInto(buffer, spec, cache)) ? buffer : undefined;
}

/** Progress is reported only if the table has to be built. */
export async function cachedOrBuilt(
  spec: TableSpec,
  cache: TableCache,
  onProgress: (share: number) => void,
): Promise<ArrayBufferLike> {
  const buffer = cache.allocate(bytesIn(spec));
  if (await readInto(buffer, spec, cache)) return buffer;
  let reported = 0;
  onProgress(reported);
  for (const share of buildTable(spec, buffer)) {
    if (share - reported < PROGRESS_STEP) continue;
    reported = share;
    onProgress(share);
  }
  await cache.write(spec.name, buffer).catch(() => undefined);
  return buffer;
}

async function readInto(buffer: ArrayBufferLike, spec: TableSpec, cache: TableCache): Promise<boolean> {
  return (await cache.read(spec.name, buffer).catch(() => false)) && isIntact(spec, buffer);
}
