import { bytesIn, isWhole, making, type Pack } from './packing.ts';

/** Where blocks are kept between runs. Either call may fail, and the block is then made or not kept. */
export interface TableCache {
  /** Memory that other threads can be given, where there is such a thing. */
  allocate(bytes: number): ArrayBufferLike;
  /** Fills the buffer, and says whether what was kept had just that size. */
  read(name: string, into: ArrayBufferLike): Promise<boolean>;
  /** All of it or nothing. */
  write(name: string, buffer: ArrayBufferLike): Promise<void>;
}

const PROGRESS_STEP = 0.01;

export async function cached(pack: Pack, cache: TableCache): Promise<ArrayBufferLike | undefined> {
  const buffer = cache.allocate(bytesIn(pack));
  return (await readInto(buffer, pack, cache)) ? buffer : undefined;
}

/** `onProgress` is called only if it has to be made. */
export async function cachedOrMade(
  pack: Pack,
  cache: TableCache,
  onProgress: (share: number) => void,
): Promise<ArrayBufferLike> {
  const buffer = cache.allocate(bytesIn(pack));
  if (await readInto(buffer, pack, cache)) return buffer;
  let told = 0;
  onProgress(told);
  for (const share of making(pack, buffer)) {
    if (share - told < PROGRESS_STEP) continue;
    told = share;
    onProgress(share);
  }
  await cache.write(pack.name, buffer).catch(() => undefined);
  return buffer;
}

async function readInto(buffer: ArrayBufferLike, pack: Pack, cache: TableCache): Promise<boolean> {
  return (await cache.read(pack.name, buffer).catch(() => false)) && isWhole(pack, buffer);
}
