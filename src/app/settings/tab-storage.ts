import type { Ports, Storage } from '../ports.ts';

/** Each tab has a copy of its own to reload. A new tab starts from what any tab wrote last. */
export function tabStorageOf({
  storage,
  privateStorage,
}: Pick<Ports, 'storage' | 'privateStorage'>): Storage {
  return {
    ...privateStorage,
    get(key) {
      const text = privateStorage.get(key) ?? storage.get(key);
      if (text !== null) privateStorage.set(key, text);
      return text;
    },
    set(key, text) {
      privateStorage.set(key, text);
      // A later release in another tab may have taken the key over since this tab read it.
      if (versionOf(storage.get(key)) <= versionOf(text)) storage.set(key, text);
    },
  };
}

function versionOf(text: string | null): number {
  return Number(/^\{"version":(\d+)/.exec(text ?? '')?.[1] ?? 0);
}
