// A set as one word of an address.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { utf8fromStringLoose, utf8toString } from '@exodus/bytes/utf8.js';
import * as v from 'valibot';
import { type OwnSet, SET_SOURCE } from './record.ts';
import { writeSheet } from './sheet.ts';

const SHARED = v.object({ ...SET_SOURCE.entries, version: v.literal(1) });

/** Only the names and the algorithms go, and not the notes that were pasted with them. */
export function encodeSet({ name, aim, cases }: OwnSet): string {
  const text = writeSheet(cases.map((each) => [each.name, ...each.algorithms]));
  return toBase64url(utf8fromStringLoose(JSON.stringify({ version: 1, name, aim, text })));
}

export function decodeSet(word: string): v.InferOutput<typeof SET_SOURCE> | undefined {
  try {
    return v.parse(SHARED, JSON.parse(utf8toString(fromBase64url(word))));
  } catch {
    return undefined;
  }
}
