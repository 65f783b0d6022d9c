// The two JSON formats: Cubist's own backup, and csTimer's export.
import * as v from 'valibot';
import { COURSE_RECORD } from '../../learn/course/record.ts';
import type { Contents } from '../archive.ts';
import { UnreadableFile } from './error.ts';
import type { Found } from './read.ts';
import { CASE_RECORD } from '../pickers.ts';
import { withIds, SOLVE, type Solve, type NewSolve } from '../solve.ts';

const BACKUP = v.object({
  cubist: v.literal('backup'),
  version: v.literal(1),
  sessions: v.array(v.string()),
  solves: v.array(SOLVE),
  drills: v.array(CASE_RECORD),
  course: v.optional(COURSE_RECORD),
});

/** csTimer may keep any part as JSON inside a string. */
const maybeQuoted = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>> =>
  v.pipe(
    v.unknown(),
    v.transform((part) => (typeof part === 'string' ? parsedIfJson(part) : part)),
    schema,
  );

const SECONDS = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e12));
const CS_SOLVE = v.looseTuple([
  v.looseTuple([SOLVE.entries.penalty, SOLVE.entries.ms]),
  v.string(),
  v.nullish(v.string(), ''),
  v.nullish(SECONDS, 0),
  v.optional(v.unknown()),
]);
const CS_SESSION = v.object({
  name: v.optional(v.union([v.string(), v.number()])),
  rank: v.optional(v.number()),
  opt: v.optional(v.object({ scrType: v.optional(v.string()) })),
});
type CsSessions = Record<string, v.InferOutput<typeof CS_SESSION> | undefined>;
const CS_ENTRIES = maybeQuoted(v.array(v.unknown()));
const CS_PROPERTIES = maybeQuoted(
  v.object({ sessionData: v.optional(maybeQuoted(v.record(v.string(), CS_SESSION))) }),
);

/** Whole 3x3x3 solves: two-handed, one-handed, blindfolded or with feet. */
const OUR_PUZZLE = /^333(o|noob|oh|ni|ft)?$/;
/** csTimer has no field for it, so it travels in the comment. */
const ASSISTED = '[assisted] ';

export function readJson(text: string): Found {
  const data = checked(v.record(v.string(), v.unknown()), parsed(text), '');
  if (data.cubist === 'backup' && Number(data.version) > 1)
    throw new UnreadableFile({ code: 'later-version' });
  if (data.cubist === 'backup') return { format: 'Cubist', ...checked(BACKUP, data, ''), otherPuzzles: 0 };
  const numbers = Object.keys(data).flatMap((key) => /^session(\d+)$/.exec(key)?.[1] ?? []);
  if (numbers.length === 0) throw new UnreadableFile({ code: 'unknown-format' });
  return readCsTimer(data, numbers);
}

function readCsTimer(data: Record<string, unknown>, numbers: readonly string[]): Found {
  const sessions: string[] = [];
  const solves: NewSolve[][] = [];
  let otherPuzzles = 0;
  for (const { number, name, puzzle } of csSessionsOf(data, numbers)) {
    const key = `session${number}`;
    const entries = checked(CS_ENTRIES, data[key], key);
    if (!OUR_PUZZLE.test(puzzle)) {
      otherPuzzles += entries.length;
    } else if (entries.length > 0) {
      const session = sessions.includes(name) ? `${name} (${number})` : name;
      sessions.push(session);
      solves.push(entries.map((entry, at) => solveOf(entry, session, `${key}[${at}]`)));
    }
  }
  return { format: 'csTimer', sessions, solves: withIds(solves.flat()), drills: [], otherPuzzles };
}

/** In the order in which csTimer lists them. */
function csSessionsOf(
  data: Record<string, unknown>,
  numbers: readonly string[],
): { number: string; name: string; puzzle: string }[] {
  const properties = checked(CS_PROPERTIES, data.properties ?? {}, 'properties');
  const sessionData: CsSessions = properties.sessionData ?? {};
  const sessions = numbers.map((number) => {
    const { name = number, rank = Number(number), opt } = sessionData[number] ?? {};
    return { number, name: String(name), rank, puzzle: opt?.scrType ?? '333' };
  });
  return sessions.sort((a, b) => a.rank - b.rank);
}

function solveOf(entry: unknown, session: string, path: string): NewSolve {
  const [[penalty, ms], scramble, remark, seconds, extra] = checked(CS_SOLVE, entry, path);
  const assisted = remark.startsWith(ASSISTED);
  const moves = Array.isArray(extra) && typeof extra[0] === 'string' ? extra[0] : '';
  return {
    session,
    at: seconds * 1000,
    ms,
    penalty,
    scramble,
    comment: remark.slice(assisted ? ASSISTED.length : 0),
    moves,
    assisted,
  };
}

export function writeBackup({ sessions, solves, drills, course }: Contents): string {
  return JSON.stringify({ cubist: 'backup', version: 1, sessions, solves, drills, course });
}

/** csTimer reads it back only if it is minified, begins with `session1` and has `sessionN`. */
export function writeCsTimer({ sessions, solves }: Contents): string {
  const names = sessions.length > 0 ? sessions : ['1'];
  const lists = names.map((name, at) => [
    `session${at + 1}`,
    solves.filter(({ session }) => session === name).map(entryOf),
  ]);
  const sessionData = JSON.stringify(
    Object.fromEntries(names.map((name, at) => [at + 1, { name, opt: {}, rank: at + 1 }])),
  );
  return JSON.stringify({
    ...Object.fromEntries(lists),
    properties: { sessionData, sessionN: names.length },
  });
}

function entryOf({ penalty, ms, scramble, comment, at, moves, assisted }: Solve): unknown[] {
  const entry = [[penalty, ms], scramble, (assisted ? ASSISTED : '') + comment, Math.floor(at / 1000)];
  return moves ? [...entry, [moves, '333']] : entry;
}

function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  path: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new UnreadableFile({ code: 'bad-entry', path: path || (v.getDotPath(result.issues[0]) ?? '') });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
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

function parsedIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
