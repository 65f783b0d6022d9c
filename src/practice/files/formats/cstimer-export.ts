// csTimer's export: JSON with a list of solves for each session.
import * as v from 'valibot';
import { type Contents, solvesBySession } from '../../log/log.ts';
import { type NewSolve, SOLVE, type Solve } from '../../solve.ts';
import { type Format, timerFileOf, newSolve } from '../format.ts';
import { checked, unquoted } from '../json.ts';
import { isThreeByThree } from '../puzzle.ts';

import { type CsSession, propertiesFor, sessionNumbers, sessionsIn, TYPE_3X3 } from './cstimer-sessions.ts';

const SECONDS = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e12));
/** The penalty, the time and its marks; the scramble; the comment; the date; the moves and the puzzle. */
const ENTRY = v.tuple([
  v.tupleWithRest([SOLVE.entries.penalty, SOLVE.entries.ms], v.unknown()),
  v.string(),
  v.nullish(v.string(), ''),
  v.nullish(SECONDS, 0),
  v.optional(v.unknown()),
]);
type Entry = v.InferOutput<typeof ENTRY>;
const LIST = v.custom<unknown[]>(Array.isArray);

const COUNTED_TURN = /(?<!\S)([URFDLB]w?|[urfdlbMESxyz])(\d+)('?)(@\d+|)(?!\S)/g;
/** csTimer has no field for it, so it travels in the comment. */
const ASSISTED = '[assisted] ';

export const CSTIMER_EXPORT: Format = {
  recognises: ({ json }) => sessionNumbers(json).length > 0,
  read({ json }) {
    const names = new Set<string>();
    const solves: NewSolve[] = [];
    let otherPuzzles = 0;
    for (const session of sessionsIn(json)) {
      const entries = entriesOf(json, session);
      const only3x3 = entries.filter((entry) => is3x3(entry, session));
      const name = names.has(session.name) ? `${session.name} (${session.number})` : session.name;
      if (only3x3.length > 0) names.add(name);
      for (const entry of only3x3) solves.push(solveOf(entry, name));
      otherPuzzles += entries.length - only3x3.length;
    }
    return timerFileOf('csTimer', { solves, otherPuzzles });
  },
};

function entriesOf(json: Readonly<Record<string, unknown>>, { number, name }: CsSession): Entry[] {
  const key = `session${number}`;
  const entries = checked(LIST, unquoted(json[key]), key).map((entry, at) =>
    checked(ENTRY, entry, `${key}[${at}]`),
  );
  // CubeTime writes this format too, with its solves in no order.
  return name.startsWith('CubeTime Export') ? entries.sort((a, b) => a[3] - b[3]) : entries;
}

function is3x3([, scramble, , , extra]: Entry, { type }: CsSession): boolean {
  return (Array.isArray(extra) && extra[1] === TYPE_3X3) || isThreeByThree(scramble, type);
}

function solveOf(
  [[penalty, ms, ...marks], scramble, remark, seconds, extra]: Entry,
  session: string,
): NewSolve {
  const assisted = remark.startsWith(ASSISTED);
  const comment = assisted ? remark.slice(ASSISTED.length) : remark;
  const moves = Array.isArray(extra) && typeof extra[0] === 'string' ? extra[0] : '';
  // csTimer lists the marks latest first.
  const splits = marks.map((mark) => (typeof mark === 'number' ? mark : NaN)).reverse();
  return newSolve(scramble, Math.round(seconds * 1000), {
    session,
    ms,
    penalty,
    splits,
    comment,
    moves,
    assisted,
  });
}

/** csTimer reads it back only if it is minified and begins with `session1`. */
export function writeCsTimer({ sessions, solves }: Contents): string {
  const lists = solvesBySession(solves, sessions);
  if (lists.size === 0) lists.set('1', []);
  const numbered = [...lists.values()].map((list, at) => [`session${at + 1}`, list.map(entryOf)]);
  return JSON.stringify({ ...Object.fromEntries(numbered), properties: propertiesFor(lists) });
}

function entryOf({ penalty, ms, splits = [], scramble, comment, at, moves, assisted }: Solve): unknown[] {
  const remark = assisted ? ASSISTED + comment : comment;
  const entry = [
    [penalty, ms, ...splits.toReversed()],
    withPlainTurns(scramble),
    remark,
    Math.floor(at / 1000),
  ];
  // A pasted scramble may look like another puzzle's, so its solve names the puzzle.
  return moves || !isThreeByThree(scramble) ? [...entry, [withPlainTurns(moves), TYPE_3X3]] : entry;
}

/** csTimer reads only `'` or `2` after a move, and drops `R2'` and `R3`. */
function withPlainTurns(moves: string): string {
  return moves.replace(COUNTED_TURN, (_turn, layer: string, count: string, prime: string, time: string) => {
    const quarters = (Number(count) * (prime ? 3 : 1)) % 4;
    return quarters === 0 ? '' : layer + ['', '2', "'"][quarters - 1] + time;
  });
}
