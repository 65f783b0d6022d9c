// CubeDesk's export: JSON with its sessions, and the solves of all of them in no order.
import * as v from 'valibot';
import { DNF, type NewSolve, PLUS_TWO, SOLVE } from '../../solve.ts';
import { byDate, distinctNames, type Format, newSolve, timerFileOf } from '../format.ts';
import { checked } from '../json.ts';
import { sessionForEvent } from '../puzzle.ts';

const ENTRY = v.object({
  /** Seconds, without the penalty. */
  raw_time: v.pipe(v.number(), v.minValue(0), v.maxValue(1e9)),
  dnf: v.nullish(v.boolean()),
  plus_two: v.nullish(v.boolean()),
  started_at: v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.digits())]),
    v.transform(Number),
    SOLVE.entries.at,
  ),
  session_id: v.nullish(v.string(), ''),
  cube_type: v.string(),
  scramble: v.nullish(v.string(), ''),
  notes: v.nullish(v.string(), ''),
});
const EXPORT = v.object({
  sessions: v.array(v.object({ id: v.string(), name: v.nullish(v.string(), '') })),
  solves: v.array(ENTRY),
});

export const CUBEDESK: Format = {
  recognises: ({ json }) =>
    v.is(v.object({ solves: v.looseTuple([v.object({ cube_type: v.string() })]) }), json),
  read({ json }) {
    const { sessions, solves: entries } = checked(EXPORT, json, '');
    const names = distinctNames(sessions.map(({ name }) => name));
    const nameById = new Map(sessions.map(({ id }, at) => [id, names[at]]));
    const solves = entries.flatMap((entry) => solveOf(entry, nameById.get(entry.session_id) ?? '') ?? []);
    return timerFileOf('CubeDesk', byDate({ solves, otherPuzzles: entries.length - solves.length }));
  },
};

function solveOf(entry: v.InferOutput<typeof ENTRY>, name: string): NewSolve | undefined {
  const session = sessionForEvent(name, entry.cube_type);
  if (session === undefined) return undefined;
  const added = entry.plus_two ? PLUS_TWO : 0;
  const timing = { ms: Math.round(1000 * entry.raw_time), penalty: entry.dnf ? DNF : added };
  return newSolve(entry.scramble, entry.started_at, { ...timing, session, comment: entry.notes });
}
