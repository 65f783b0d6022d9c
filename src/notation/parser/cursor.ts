import { plainText } from '../plain-text.ts';
import type { NotationCode, NotationError } from '../errors.ts';

/** Unwinds the parser to `parse`, which returns the error as data. */
export class ParseFailure extends Error {
  constructor(readonly error: NotationError) {
    super(error.code);
  }
}

/** A position in the text, with methods that read one token there. */
export class TextCursor {
  readonly text: string;
  at = 0;

  constructor(typed: string) {
    this.text = plainText(typed);
  }

  /** The next character's code, or 0 at the end: reading past the end would slow the engine down. */
  code(): number {
    return this.at < this.text.length ? this.text.charCodeAt(this.at) : 0;
  }

  peek(): string {
    return this.text.charAt(this.at);
  }

  atEnd(): boolean {
    return this.at >= this.text.length;
  }

  atSpace(): boolean {
    const code = this.code();
    return code === 32 || (code >= 9 && code <= 13);
  }

  skipSpace(): void {
    while (this.atSpace()) this.at++;
  }

  atDigit(): boolean {
    const code = this.code();
    return code >= 48 && code <= 57;
  }

  take(character: string): boolean {
    if (this.code() !== character.charCodeAt(0)) return false;
    this.at++;
    return true;
  }

  /** Takes what a sticky pattern matches here. */
  match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** Takes a whole number, or gives -1. Huge ones stay finite, so that limits can be worked out. */
  number(): number {
    if (!this.atDigit()) return -1;
    let value = 0;
    while (this.atDigit()) {
      value = Math.min(value * 10 + this.code() - 48, 1e9);
      this.at++;
    }
    return value;
  }

  fail(code: NotationCode, start: number, end = Math.max(this.at, start + 1)): never {
    throw new ParseFailure({ code, start, end });
  }
}
