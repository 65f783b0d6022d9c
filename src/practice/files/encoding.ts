// Turns a file's bytes into text. Node's own decoders lack much of Korean and some of Windows-1252.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { encodingOf } from '../../notation/plain-text.ts';

/** Reads a file, whole or in pieces, as Unicode, and in the code page if it proves not to be. */
export class FileDecoder {
  /** Set once the code page has been needed. */
  usedCodePage: string | undefined;
  private unicode: InstanceType<typeof TextDecoder> | undefined;
  private readonly legacy: InstanceType<typeof TextDecoder>;

  constructor(private readonly codePage: string) {
    this.legacy = new TextDecoder(codePage);
  }

  decode(bytes: Uint8Array, { stream = false } = {}): string {
    const text = this.usedCodePage ? undefined : this.asUnicode(bytes, stream);
    if (text === undefined) this.usedCodePage = this.codePage;
    // Both decoders see every piece, since a character may lie across two.
    const legacyText = stream || text === undefined ? this.legacy.decode(bytes, { stream }) : '';
    return text ?? legacyText;
  }

  private asUnicode(bytes: Uint8Array, stream: boolean): string | undefined {
    const encoding = encodingOf(bytes);
    this.unicode ??= new TextDecoder(encoding, { fatal: encoding === 'utf-8' && !hasUtf8Mark(bytes) });
    try {
      return this.unicode.decode(bytes, { stream });
    } catch {
      return undefined;
    }
  }
}

function hasUtf8Mark([first, second, third]: Uint8Array): boolean {
  return first === 0xef && second === 0xbb && third === 0xbf;
}
