// A set as one word of an address.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { utf8fromStringLoose, utf8toString } from '@exodus/bytes/utf8.js';
import * as v from 'valibot';
import { SET_SOURCE, type SetSource } from './record.ts';

const SHARED = v.object({ ...SET_SOURCE.entries, version: v.literal(1) });

export function encodeSet({ name, aim, text }: SetSource): string {
  return toBase64url(utf8fromStringLoose(JSON.stringify({ version: 1, name, aim, text })));
}

export function decodeSet(word: string): SetSource | undefined {
  try {
    return v.parse(SHARED, JSON.parse(utf8toString(fromBase64url(word))));
  } catch {
    return undefined;
  }
}
