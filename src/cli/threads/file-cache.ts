import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { TableCache } from '../../solve/coordinates/cache.ts';

/** A part-written file this old belongs to a process that was killed. */
const ABANDONED_MS = 600_000;

export const fileCache: TableCache = {
  allocate: (bytes) => new SharedArrayBuffer(bytes),

  async read(name, into) {
    const file = await open(join(cacheFolder(), `${name}.bin`));
    try {
      const { size } = await file.stat();
      return size === into.byteLength && (await file.read(new Uint8Array(into))).bytesRead === size;
    } finally {
      await file.close();
    }
  },

  // Renaming is atomic, so another process reads a whole file or none, and of two writers the later simply wins.
  async write(name, buffer) {
    const folder = cacheFolder();
    const partial = join(folder, `${name}.${crypto.randomUUID()}.partial`);
    await mkdir(folder, { recursive: true });
    try {
      await writeFile(partial, new Uint8Array(buffer));
      await rename(partial, join(folder, `${name}.bin`));
    } finally {
      await rm(partial, { force: true });
    }
    await removeAbandoned(folder, name);
  },
};

export function cacheFolder(): string {
  const { CUBIST_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (CUBIST_CACHE) return CUBIST_CACHE;
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'cubist');
  return join(
    (process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME) || join(homedir(), '.cache'),
    'cubist',
  );
}

async function removeAbandoned(folder: string, name: string): Promise<void> {
  const partials = (await readdir(folder)).filter(
    (file) => file.startsWith(`${name}.`) && file.endsWith('.partial'),
  );
  for (const path of partials.map((file) => join(folder, file))) {
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path);
  }
}
