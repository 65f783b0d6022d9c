import * as v from 'valibot';
import { limitRows, MOST_ROWS, UnreadableFile } from './error.ts';

/** The start of a solve in csTimer's export, a key of one in a backup, or a session, which counts as one. */
const SOLVE_SIGN = /\[\s*\[\s*-?\d|"scramble"|"session\d/;
const VALUE_SIGN = /[[{,]/;
const MOST_VALUES = 16 * MOST_ROWS;

/** The text begins an object, or a list of them. */
export function parseJson(text: string): Record<string, unknown> {
  limitRows(text, SOLVE_SIGN);
  limitRows(text, VALUE_SIGN, MOST_VALUES);
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch (error) {
    throw new UnreadableFile({ code: 'bad-json', offset: offsetOf(String(error), text) });
  }
}

/** Where the JSON went wrong, which engines tell only in their message. */
function offsetOf(message: string, text: string): number | undefined {
  const position = /position (\d+)/.exec(message);
  if (position) return Number(position[1]);
  return message.includes('end of') ? text.length : undefined;
}

export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  path: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new UnreadableFile({ code: 'bad-entry', path: path || (v.getDotPath(result.issues[0]) ?? '') });
}

/** For a part that may be JSON inside a string. */
export function unquoted(part: unknown): unknown {
  try {
    return typeof part === 'string' ? JSON.parse(part) : part;
  } catch {
    return part;
  }
}
