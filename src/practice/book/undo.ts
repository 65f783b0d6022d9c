// Taking back any one change, whatever has been done since.
import type { CaseRecord } from '../pickers.ts';
import { type Book, EDITABLE, type Kept, type Session, solvesById, withEach, withSolves } from './book.ts';

/** What was done, for the list of things to undo. `result` is a single. */
export type Deed =
  | { kind: 'deleted'; result: number }
  | { kind: 'moved'; result: number; into: string }
  | { kind: 'session-deleted'; name: string; count: number }
  | { kind: 'merged'; name: string; into: string }
  | { kind: 'imported' | 'import-undone'; name: string; count: number };

export interface Undo {
  readonly id: number;
  readonly deed: Deed;
  readonly patch: Patch;
}

/** The way back from a change. It names solves by their ids, so it leaves later work alone. */
interface Patch {
  readonly homes: readonly Home[];
  readonly added: readonly string[];
  readonly amended: readonly Changed<Kept>[];
  readonly addedSessions: readonly number[];
  readonly drills: readonly (Partial<Changed<CaseRecord>> & { id: string })[];
}

interface Changed<Value> {
  readonly was: Value;
  readonly became: Value;
}

/** A session that has lost solves, or has gone. */
interface Home {
  readonly id: number;
  readonly name: string;
  readonly deleted: readonly Kept[];
  readonly moved: readonly string[];
}

const OPPOSITES = { imported: 'import-undone', 'import-undone': 'imported' } as const;

/** The book after a change, with the way back added to its list. */
export function undoable(before: Book, after: Book, deed: Deed): Book {
  const id = after.lastId + 1;
  return { ...after, undos: [...after.undos, { id, deed, patch: patchBetween(before, after) }], lastId: id };
}

/** Undoing an import deletes solves, so that can be undone in its turn. */
export function undone(book: Book, id: number): Book {
  const undo = book.undos.find((each) => each.id === id);
  if (!undo || isBlocked(book, undo)) return book;
  const { deed, patch } = undo;
  const after = patched({ ...book, undos: book.undos.filter((each) => each !== undo) }, patch);
  const isImport = deed.kind === 'imported' || deed.kind === 'import-undone';
  return isImport ? undoable(book, after, { ...deed, kind: OPPOSITES[deed.kind] }) : after;
}

/** Its solves have gone with a later deletion, which must be undone first. One of many does not hold up the rest. */
export function isBlocked({ undos }: Book, { id, patch }: Undo): boolean {
  const isSingle = patch.added.length + patch.homes.flatMap(({ moved }) => moved).length === 1;
  const later = undos.filter((undo) => undo.id > id && (isSingle || undo.deed.kind === 'session-deleted'));
  if (later.length === 0) return false;
  const touched = new Set([patch.added, ...patch.homes.map(({ moved }) => moved)].flat());
  return later.some((undo) =>
    undo.patch.homes.some(({ deleted }) => deleted.some((solve) => touched.has(solve.id))),
  );
}

function patchBetween(before: Book, after: Book): Patch {
  const then = solvesById(before);
  const now = solvesById(after);
  const homes = before.sessions.map((session) => homeOf(session, now));
  const pairs = [...then].map(([id, { solve }]) => ({ was: solve, became: now.get(id)?.solve ?? solve }));
  return {
    homes: homes.filter(({ id, deleted, moved }) => deleted.length + moved.length > 0 || !has(after, id)),
    added: [...now.keys()].filter((id) => !then.has(id)),
    amended: pairs.filter(({ was, became }) => was !== became),
    addedSessions: after.sessions.map(({ id }) => id).filter((id) => !has(before, id)),
    drills: drillsBetween(before, after),
  };
}

function homeOf({ id, name, solves }: Session, now: ReturnType<typeof solvesById>): Home {
  const moved = solves.filter((solve) => (now.get(solve.id)?.session.id ?? id) !== id);
  return {
    id,
    name,
    deleted: solves.filter((solve) => !now.has(solve.id)),
    moved: moved.map((solve) => solve.id),
  };
}

function drillsBetween(before: Book, after: Book): Patch['drills'] {
  const ids = new Set([...before.drills, ...after.drills].map(({ id }) => id));
  const recordIn = ({ drills }: Book, id: string): CaseRecord | undefined =>
    drills.find((record) => record.id === id);
  return [...ids]
    .filter((id) => recordIn(before, id) !== recordIn(after, id))
    .map((id) => ({ id, was: recordIn(before, id), became: recordIn(after, id) }));
}

function has({ sessions }: Book, id: number): boolean {
  return sessions.some((session) => session.id === id);
}

function patched(book: Book, patch: Patch): Book {
  const { sessions, ...rest } = withSolvesBack(book, patch);
  const isLeftOver = ({ id, solves }: Session): boolean =>
    solves.length === 0 && patch.addedSessions.includes(id);
  // A case that has been drilled since keeps its record.
  const undrilled = patch.drills.filter(
    ({ id, became }) => book.drills.find((each) => each.id === id)?.tries === became?.tries,
  );
  const untouched = book.drills.filter((record) => !undrilled.some(({ id }) => id === record.id));
  const drills = [...untouched, ...undrilled.flatMap(({ was }) => was ?? [])];
  return { ...rest, sessions: sessions.filter((session) => !isLeftOver(session)), drills };
}

function withSolvesBack(book: Book, { homes, added, amended }: Patch): Book {
  const present = solvesById(book);
  const leaving = new Set([...added, ...homes.flatMap(({ moved }) => moved)]);
  const changes = new Map(amended.map((change) => [change.was.id, change]));
  const copies = new Map(homes.flatMap(({ deleted }) => deleted).map((solve) => [solve.id, solve]));
  let result = withEach(book, (solve) =>
    leaving.has(solve.id)
      ? undefined
      : withEditsOf(copies.get(solve.id), reverted(solve, changes.get(solve.id))),
  );
  for (const home of homes) {
    const restored = home.deleted.filter(({ id }) => !present.has(id));
    const returned = home.moved.flatMap((id) => present.get(id)?.solve ?? []);
    result = withHome(result, home, restored.concat(returned));
  }
  return result;
}

/** A penalty or a comment that has been changed again since stays as it is. */
function reverted(solve: Kept, change: Changed<Kept> | undefined): Kept {
  if (!change) return solve;
  const later = EDITABLE.filter((field) => solve[field] !== change.became[field]);
  return {
    ...change.was,
    ...Object.fromEntries(later.map((field) => [field, solve[field]])),
    edited: solve.edited,
  };
}

/** A deleted solve may have been imported again meanwhile, without what the person had changed in it. */
function withEditsOf(deleted: Kept | undefined, solve: Kept): Kept {
  if (!deleted) return solve;
  const fields = EDITABLE.filter((field) => !solve.edited?.[field] && deleted[field]);
  const edited = { ...deleted.edited, ...solve.edited };
  return { ...solve, ...Object.fromEntries(fields.map((field) => [field, deleted[field]])), edited };
}

/** The session may have been renamed since. One that has gone comes back with its id, unless its name is taken. */
function withHome(book: Book, { id, name }: Home, solves: readonly Kept[]): Book {
  const home =
    book.sessions.find((each) => each.id === id) ?? book.sessions.find((each) => each.name === name);
  if (home) return withSolves(book, home.name, solves);
  const sessions = [...book.sessions, { id, name, solves: [] }].sort((a, b) => a.id - b.id);
  return withSolves({ ...book, sessions }, name, solves);
}
