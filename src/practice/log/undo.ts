// Undoes any one change, whatever has been done since.
import type { CaseRecord } from '../pickers.ts';
import {
  type SolveLog,
  EDITABLE,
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

const OPPOSITES = { imported: 'import-undone', 'import-undone': 'imported' } as const;

/** The log after a change, with an undo for it added. */
export function undoable(before: SolveLog, after: SolveLog, deed: UndoableAction): SolveLog {
  const id = after.lastId + 1;
  return { ...after, undos: [...after.undos, { id, deed, patch: patchBetween(before, after) }], lastId: id };
}

/** Undoing an import deletes solves, so that is undoable too. */
export function undone(log: SolveLog, id: number): SolveLog {
  const undo = log.undos.find((each) => each.id === id);
  if (!undo || isBlocked(log, undo)) return log;
  const { deed, patch } = undo;
  const after = patched({ ...log, undos: log.undos.filter((each) => each !== undo) }, patch);
  const isImport = deed.kind === 'imported' || deed.kind === 'import-undone';
  return isImport ? undoable(log, after, { ...deed, kind: OPPOSITES[deed.kind] }) : after;
}

/**
 * Whether a later deletion removed its solves, and must be undone first. Deleting one solve of many does not block
 * it.
 */
export function isBlocked({ undos }: SolveLog, { id, patch }: Undo): boolean {
  const isSingle = patch.added.length + patch.homes.flatMap(({ moved }) => moved).length === 1;
  const later = undos.filter((undo) => undo.id > id && (isSingle || undo.deed.kind === 'session-deleted'));
  if (later.length === 0) return false;
  const touched = new Set([patch.added, ...patch.homes.map(({ moved }) => moved)].flat());
  return later.some((undo) =>
    undo.patch.homes.some(({ deleted }) => deleted.some((solve) => touched.has(solve.id))),
  );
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
  const copies = new Map(homes.flatMap(({ deleted }) => deleted).map((solve) => [solve.id, solve]));
  let result = withEach(log, (solve) =>
    leaving.has(solve.id)
      ? undefined
      : withEditsOf(copies.get(solve.id), reverted(solve, changes.get(solve.id))),
  );
  for (const source of homes) {
    const restored = source.deleted.filter(({ id }) => !present.has(id));
    const returned = source.moved.flatMap((id) => present.get(id)?.solve ?? []);
    result = withSourceRestored(result, source, restored.concat(returned));
  }
  return result;
}

/** A penalty or a comment that has been changed again since stays as it is. */
function reverted(solve: StoredSolve, change: Changed<StoredSolve> | undefined): StoredSolve {
  if (!change) return solve;
  const later = EDITABLE.filter((field) => solve[field] !== change.became[field]);
  return {
    ...change.was,
    ...Object.fromEntries(later.map((field) => [field, solve[field]])),
    edited: solve.edited,
  };
}

/** A deleted solve may have been imported again meanwhile, without what the person had changed in it. */
function withEditsOf(deleted: StoredSolve | undefined, solve: StoredSolve): StoredSolve {
  if (!deleted) return solve;
  const fields = EDITABLE.filter((field) => !solve.edited?.[field] && deleted[field]);
  const edited = { ...deleted.edited, ...solve.edited };
  return { ...solve, ...Object.fromEntries(fields.map((field) => [field, deleted[field]])), edited };
}

/** The session may have been renamed since. One that has gone comes back with its id, unless its name is taken. */
function withSourceRestored(
  log: SolveLog,
  { id, name }: SourceSession,
  solves: readonly StoredSolve[],
): SolveLog {
  const source =
    log.sessions.find((each) => each.id === id) ?? log.sessions.find((each) => each.name === name);
  if (source) return withSolves(log, source.name, solves);
  const sessions = [...log.sessions, { id, name, solves: [] }].sort((a, b) => a.id - b.id);
  return withSolves({ ...log, sessions }, name, solves);
}
