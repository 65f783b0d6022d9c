// Undoes changes, the latest first.
import type { CaseRecord } from '../pickers.ts';
import { type ImportChoices, imported, type ImportedContents } from './import.ts';
import {
  type SolveLog,
  freeName,
  namesIn,
  type StoredSolve,
  type Session,
  solvesById,
  withEach,
  withSolves,
  type UndoableAction,
  type Undo,
  type Patch,
  type Changed,
  type SourceSession,
} from './log.ts';

/** The log after a change, with an undo for it added. */
export function undoable(before: SolveLog, after: SolveLog, action: UndoableAction): SolveLog {
  const id = after.lastId + 1;
  return {
    ...after,
    undos: [...after.undos, { id, deed: action, patch: patchBetween(before, after) }],
    lastId: id,
  };
}

/** An import that changes nothing leaves nothing to undo. */
export function importedUndoably(
  log: SolveLog,
  file: ImportedContents,
  choices: ImportChoices & { readonly fileName: string },
  now: number,
): SolveLog {
  const after = imported(log, file, choices, now);
  const isSame = (part: 'sessions' | 'drills'): boolean =>
    after[part].every((each, at) => each === log[part][at]);
  if (isSame('sessions') && isSame('drills')) return log;
  const count = solvesById(after).size - solvesById(log).size;
  return undoable(log, after, { kind: 'imported', name: choices.fileName, count });
}

/** Undoing an import deletes solves, so they stay in the list, to be imported again. */
export function undone(log: SolveLog, id: number, now: number): SolveLog {
  const undo = log.undos.find((each) => each.id === id);
  if (!undo || isBlocked(log, undo)) return log;
  const { deed: action, patch } = undo;
  const rest = { ...log, undos: log.undos.filter((each) => each !== undo) };
  if (action.kind === 'import-undone') return importedAgain(rest, patch, action.name, now);
  const after = patched(rest, patch);
  return action.kind === 'imported' ? undoable(log, after, { ...action, kind: 'import-undone' }) : after;
}

/** Whether a later change must be undone first. */
export function isBlocked({ undos }: SolveLog, undo: Undo): boolean {
  return undos.some((later) => later.id > undo.id && !areIndependent(undo, later));
}

/** An undone import has left nothing behind, and changes to two single solves cannot affect each other. */
function areIndependent(...pair: [Undo, Undo]): boolean {
  if (pair.some(({ deed }) => deed.kind === 'import-undone')) return true;
  const [first, second] = pair.map(onlySolveOf);
  return first !== undefined && second !== undefined && first !== second;
}

function onlySolveOf({ deed, patch: { homes, addedSessions } }: Undo): string | undefined {
  if (addedSessions.length > 0) return undefined;
  if (deed.kind === 'moved') return homes.at(0)?.moved.at(0);
  return deed.kind === 'deleted' ? homes.at(0)?.deleted.at(0)?.id : undefined;
}

/** As a new import, which is right whatever has been done since. */
function importedAgain(log: SolveLog, patch: Patch, fileName: string, now: number): SolveLog {
  const present = solvesById(log);
  const nameOf = ({ id, name }: SourceSession): string =>
    log.sessions.find((each) => each.id === id)?.name ?? name;
  const removed = patch.homes.flatMap((home) =>
    home.deleted.map((solve) => ({ ...solve, session: nameOf(home) })),
  );
  const changed = patch.amended.flatMap(({ was }) => {
    const session = present.get(was.id)?.session.name;
    return session === undefined ? [] : [{ ...was, session }];
  });
  const sessions = [...patch.homes.map(nameOf), ...changed.map(({ session }) => session)];
  const file = {
    sessions,
    solves: [...changed, ...removed],
    drills: patch.drills.flatMap(({ was }) => was ?? []),
  };
  const targets = new Map(sessions.map((name) => [name, name]));
  return importedUndoably(log, file, { targets, overwrites: false, fileName }, now);
}

function patchBetween(before: SolveLog, after: SolveLog): Patch {
  const then = solvesById(before);
  const now = solvesById(after);
  const homes = before.sessions.map((session) => sourceOf(session, now));
  const pairs = [...then].map(([id, { solve }]) => ({ was: solve, became: now.get(id)?.solve ?? solve }));
  return {
    homes: homes.filter(({ id, deleted, moved }) => deleted.length + moved.length > 0 || !has(after, id)),
    added: [...now.keys()].filter((id) => !then.has(id)),
    amended: pairs.filter(({ was, became }) => was !== became),
    addedSessions: after.sessions.map(({ id }) => id).filter((id) => !has(before, id)),
    drills: drillsBetween(before, after),
  };
}

function sourceOf({ id, name, solves }: Session, now: ReturnType<typeof solvesById>): SourceSession {
  const moved = solves.filter((solve) => (now.get(solve.id)?.session.id ?? id) !== id);
  return {
    id,
    name,
    deleted: solves.filter((solve) => !now.has(solve.id)),
    moved: moved.map((solve) => solve.id),
  };
}

function drillsBetween(before: SolveLog, after: SolveLog): Patch['drills'] {
  const ids = new Set([...before.drills, ...after.drills].map(({ id }) => id));
  const recordIn = ({ drills }: SolveLog, id: string): CaseRecord | undefined =>
    drills.find((record) => record.id === id);
  return [...ids]
    .filter((id) => recordIn(before, id) !== recordIn(after, id))
    .map((id) => ({ id, was: recordIn(before, id), became: recordIn(after, id) }));
}

function has({ sessions }: SolveLog, id: number): boolean {
  return sessions.some((session) => session.id === id);
}

function patched(log: SolveLog, patch: Patch): SolveLog {
  const { sessions, ...rest } = withSolvesBack(log, patch);
  const isLeftOver = ({ id, solves }: Session): boolean =>
    solves.length === 0 && patch.addedSessions.includes(id);
  // A case that has been drilled since keeps its record.
  const undrilled = patch.drills.filter(
    ({ id, became }) => log.drills.find((each) => each.id === id)?.tries === became?.tries,
  );
  const untouched = log.drills.filter((record) => !undrilled.some(({ id }) => id === record.id));
  const drills = [...untouched, ...undrilled.flatMap(({ was }) => was ?? [])];
  return { ...rest, sessions: sessions.filter((session) => !isLeftOver(session)), drills };
}

function withSolvesBack(log: SolveLog, { homes, added, amended }: Patch): SolveLog {
  const present = solvesById(log);
  const leaving = new Set([...added, ...homes.flatMap(({ moved }) => moved)]);
  const changes = new Map(amended.map((change) => [change.was.id, change]));
  let result = withEach(log, (solve) =>
    leaving.has(solve.id) ? undefined : reverted(solve, changes.get(solve.id)),
  );
  for (const source of homes) {
    const restored = source.deleted.filter(({ id }) => !present.has(id));
    const returned = source.moved.flatMap((id) => present.get(id)?.solve ?? []);
    result = withSourceRestored(result, source, restored.concat(returned));
  }
  return result;
}

/** A field that has been changed again since stays as it is. */
function reverted(solve: StoredSolve, change: Changed<StoredSolve> | undefined): StoredSolve {
  if (!change) return solve;
  const later = Object.entries(solve).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(change.became[field as keyof StoredSolve]),
  );
  return { ...change.was, ...Object.fromEntries(later) };
}

/** The session may have been renamed since. One that has gone comes back, and never into another of its name. */
function withSourceRestored(log: SolveLog, source: SourceSession, solves: readonly StoredSolve[]): SolveLog {
  const present = log.sessions.find(({ id }) => id === source.id);
  if (present) return withSolves(log, present.name, solves);
  const name = freeName(source.name, namesIn(log));
  const sessions = [...log.sessions, { id: source.id, name, solves: [] }].sort((a, b) => a.id - b.id);
  return withSolves({ ...log, sessions }, name, solves);
}
