// What csTimer's export says about its sessions.
import * as v from 'valibot';
import type { Timing } from '../../solve.ts';
import { checked, unquoted } from '../json.ts';

export interface CsSession {
  readonly number: string;
  readonly name: string;
  readonly rank: number;
  /** The kind of scramble that it was last set to. */
  readonly type: string | undefined;
}

export const TYPE_3X3 = '333';

const PROPERTIES = v.object({ sessionData: v.optional(v.unknown()) });
const SESSION = v.object({
  name: v.nullish(v.union([v.string(), v.number()])),
  rank: v.nullish(v.number()),
  opt: v.nullish(v.object({ scrType: v.optional(v.string()) })),
  /** Older files have it in place of `opt.scrType`. */
  scr: v.nullish(v.string()),
});
const SESSION_DATA = v.record(v.string(), v.nullish(SESSION));

const CHARACTERS: Readonly<Record<string, string | undefined>> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&apos;': "'",
  '&nbsp;': '\u00a0',
};

export function sessionNumbers(json: Readonly<Record<string, unknown>>): string[] {
  return Object.keys(json).flatMap((key) => /^session(\d+)$/.exec(key)?.[1] ?? []);
}

/** In the order in which csTimer lists them. */
export function sessionsIn(json: Readonly<Record<string, unknown>>): CsSession[] {
  const { sessionData } = checked(PROPERTIES, unquoted(json.properties ?? {}), 'properties');
  const described = checked(SESSION_DATA, unquoted(sessionData ?? {}), 'properties');
  const sessions = sessionNumbers(json).map((number) => {
    const { name, rank, opt, scr } = described[number] ?? {};
    const type = opt?.scrType ?? scr ?? undefined;
    return { number, name: unescaped(String(name ?? '')) || number, rank: rank ?? Number(number), type };
  });
  return sessions.sort((a, b) => a.rank - b.rank);
}

/** A session that names no kind of scramble would take that of the one that is open in csTimer. */
export function propertiesFor(sessions: ReadonlyMap<string, readonly Timing[]>): {
  sessionData: string;
  sessionN: number;
} {
  const described = [...sessions].map(([name, solves], at) => {
    const phases = 1 + solves.reduce((most, { splits = [] }) => Math.max(most, splits.length), 0);
    return [at + 1, { name: escaped(name), opt: { scrType: TYPE_3X3, phases }, rank: at + 1 }];
  });
  return { sessionData: JSON.stringify(Object.fromEntries(described)), sessionN: sessions.size };
}

/** csTimer puts a name into its page as HTML. */
function escaped(name: string): string {
  return name.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function unescaped(name: string): string {
  return name.replace(/&(?:[a-z]+|#(\d{1,6}|x[\da-f]{1,5}));/gi, (entity, code: string | undefined) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (CHARACTERS[entity] ?? entity),
  );
}
