// Everything that practice stores, as one value: sessions, drill records and undoable changes.
import type { CourseRecord } from '../../learn/course/record.ts';
import type { CaseRecord } from '../pickers.ts';
import type { Solve } from '../solve.ts';
import type { OwnSetsRecord } from '../../learn/own-sets/record.ts';
import type { ScheduleRecord } from '../memory/record.ts';

/**
 * A solve in a session. `order` is its date, raised where needed so that it increases along the list that the
 * solve came in. Sorting by it keeps that list's order, and still interleaves two lists by date.
 */
export type StoredSolve = Omit<Solve, 'session'> & { readonly order: number };

export const EDITABLE = ['penalty', 'comment'] as const;
export type Editable = (typeof EDITABLE)[number];

export interface Session {
  readonly id: number;
  readonly name: string;
  /** By `order`. */
  readonly solves: readonly StoredSolve[];
}

export interface SolveLog {
  readonly sessions: readonly Session[];
  readonly drills: readonly CaseRecord[];
  /** Oldest first. */
  readonly undos: readonly Undo[];
  /** The last id that a session, an undo or a stored page was given. */
  readonly lastId: number;
}

/** What was done, for the list of things to undo. `result` is a single. */
export type UndoableAction =
  | { kind: 'deleted'; result: number }
  | { kind: 'moved'; result: number; into: string }
  | { kind: 'session-deleted'; name: string; count: number }
  | { kind: 'merged'; name: string; into: string }
  | { kind: 'imported' | 'import-undone'; name: string; count: number };

export interface Undo {
  readonly id: number;
  /** The database stores this field under this name. */
  readonly deed: UndoableAction;
  readonly patch: Patch;
}

/** What is needed to reverse a change. It names solves by their ids, so it leaves later work alone. */
export interface Patch {
  readonly homes: readonly SourceSession[];
  readonly added: readonly string[];
  readonly amended: readonly Changed<StoredSolve>[];
  readonly addedSessions: readonly number[];
  readonly drills: readonly (Partial<Changed<CaseRecord>> & { id: string })[];
}

export interface Changed<Value> {
  readonly was: Value;
  readonly became: Value;
}

/** A session that has lost solves, or has gone. */
export interface SourceSession {
  readonly id: number;
  readonly name: string;
  readonly deleted: readonly StoredSolve[];
  readonly moved: readonly string[];
}

/** All that a timer's file can hold. Each session's solves are in the order in which they count. */
export interface Contents {
  readonly sessions: readonly string[];
  readonly solves: readonly Solve[];
  readonly drills: readonly CaseRecord[];
  /** The backup has these too, though the database does not. */
  readonly course?: CourseRecord;
  readonly ownSets?: OwnSetsRecord;
  readonly schedule?: ScheduleRecord;
}

export const EMPTY_LOG: SolveLog = { sessions: [], drills: [], undos: [], lastId: 0 };

export function sessionNamed({ sessions }: SolveLog, name: string): Session | undefined {
  return sessions.find((session) => session.name === name);
}

/** The name, or else the first of `name (2)`, `name (3)` and so on that is free. */
export function freeName(name: string, taken: readonly string[], number = 1): string {
  const tried = number === 1 ? name : `${name} (${number})`;
  return taken.includes(tried) ? freeName(name, taken, number + 1) : tried;
}

export function namesIn({ sessions }: SolveLog): string[] {
  return sessions.map(({ name }) => name);
}

export function solvesById({ sessions }: SolveLog): Map<string, { solve: StoredSolve; session: Session }> {
  const found = new Map<string, { solve: StoredSolve; session: Session }>();
  for (const session of sessions) {
    for (const solve of session.solves) found.set(solve.id, { solve, session });
  }
  return found;
}

export function findSolve({ sessions }: SolveLog, id: string | undefined): StoredSolve | undefined {
  return sessions.flatMap(({ solves }) => solves).findLast((solve) => solve.id === id);
}

/** The listed sessions come first, even those that have no solves. */
export function solvesBySession(
  solves: readonly Solve[],
  listed: readonly string[] = [],
): Map<string, Solve[]> {
  const lists = new Map(listed.map((name): [string, Solve[]] => [name, []]));
  for (const solve of solves) {
    if (!lists.has(solve.session)) lists.set(solve.session, []);
    lists.get(solve.session)?.push(solve);
  }
  return lists;
}

/** Makes the session if there is none of that name. */
export function withSolves(log: SolveLog, name: string, added: readonly StoredSolve[]): SolveLog {
  const present = sessionNamed(log, name);
  const solves = (present?.solves ?? []).concat(added).sort((a, b) => a.order - b.order);
  if (!present) {
    const id = log.lastId + 1;
    return { ...log, sessions: [...log.sessions, { id, name, solves }], lastId: id };
  }
  if (added.length === 0) return log;
  return { ...log, sessions: log.sessions.map((each) => (each === present ? { ...each, solves } : each)) };
}

/** Changes some solves, and removes those for which `change` gives nothing. The rest stay the very same objects. */
export function withEach(log: SolveLog, change: (solve: StoredSolve) => StoredSolve | undefined): SolveLog {
  const sessions = log.sessions.map((session) => {
    const changed = session.solves.map(change);
    const isSame = changed.every((solve, at) => solve === session.solves[at]);
    return isSame ? session : { ...session, solves: changed.filter((solve) => solve !== undefined) };
  });
  return { ...log, sessions };
}

export function withDrills(log: SolveLog, records: readonly CaseRecord[]): SolveLog {
  const byId = new Map([...log.drills, ...records].map((record) => [record.id, record]));
  return { ...log, drills: [...byId.values()] };
}

export function toStored({ session: _session, ...solve }: Solve, after: number): StoredSolve {
  return { ...solve, order: Math.max(solve.at, after + 1) };
}

export function contentsOf({ sessions, drills }: SolveLog): Contents {
  const solves = sessions.flatMap((session) =>
    session.solves.map(({ order: _order, ...solve }) => ({ ...solve, session: session.name })),
  );
  return { sessions: sessions.map(({ name }) => name), solves, drills };
}
