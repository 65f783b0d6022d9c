// The only globals beyond the language that the pure folders may use. Browsers and Node both have them.

declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>;
}

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes?: ArrayBuffer | ArrayBufferView, options?: { stream?: boolean }): string;
}

declare class URLSearchParams {
  constructor(query?: string | Record<string, string> | string[][]);
  readonly size: number;
  get(name: string): string | null;
  getAll(name: string): string[];
  has(name: string): boolean;
  set(name: string, value: string): void;
  append(name: string, value: string): void;
  delete(name: string): void;
  keys(): IterableIterator<string>;
  toString(): string;
  [Symbol.iterator](): IterableIterator<[string, string]>;
}

declare const crypto: { getRandomValues<Words extends ArrayBufferView>(words: Words): Words };

interface DateConstructor {
  /** This would read the clock, so its result is made unusable. Take the time as an argument. */
  new (): unknown;
}

interface ImportMeta {
  /** Vite replaces this with an import of each file that matches. */
  glob<Export>(pattern: string, options: { eager: true; import: string }): Record<string, Export>;
}
