// Everything that practice keeps, as one value.
import type { Contents } from '../archive.ts';
import type { CaseRecord } from '../pickers.ts';
import type { Solve } from '../solve.ts';
import type { Undo } from './undo.ts';

/**
 * A solve in a session. `order` is its date, raised where needed so that it grows along the list that the solve came
 * in. Sorting by it keeps that list's order, and still weaves two lists together by date.
 */
export type Kept = Omit<Solve, 'session'> & {
  readonly order: number;
  /** What the person has changed here, which an import does not overwrite unasked. */
  readonly edited?: Partial<Record<Editable, true>>;
};

export const EDITABLE = ['penalty', 'comment'] as const;
export type Editable = (typeof EDITABLE)[number];

export interface Session {
  readonly id: number;
  readonly name: string;
  /** By `order`. */
  readonly solves: readonly Kept[];
}

export interface Book {
  readonly sessions: readonly Session[];
  readonly drills: readonly CaseRecord[];
  /** Oldest first. */
  readonly undos: readonly Undo[];
  /** The last id that a session, an undo or a stored page was given. */
  readonly lastId: number;
}

export const EMPTY_BOOK: Book = { sessions: [], drills: [], undos: [], lastId: 0 };

export function sessionNamed({ sessions }: Book, name: string): Session | undefined {
  return sessions.find((session) => session.name === name);
}

export function solvesById({ sessions }: Book): Map<string, { solve: Kept; session: Session }> {
  const found = new Map<string, { solve: Kept; session: Session }>();
  for (const session of sessions) {
    for (const solve of session.solves) found.set(solve.id, { solve, session });
  }
  return found;
}

/** Makes the session if there is none of that name. */
export function withSolves(book: Book, name: string, added: readonly Kept[]): Book {
  const present = sessionNamed(book, name);
  const solves = (present?.solves ?? []).concat(added).sort((a, b) => a.order - b.order);
  if (!present) {
    const id = book.lastId + 1;
    return { ...book, sessions: [...book.sessions, { id, name, solves }], lastId: id };
  }
  if (added.length === 0) return book;
  return { ...book, sessions: book.sessions.map((each) => (each === present ? { ...each, solves } : each)) };
}

/** Changes some solves, and removes those for which `change` gives nothing. The rest stay the very same objects. */
export function withEach(book: Book, change: (solve: Kept) => Kept | undefined): Book {
  const sessions = book.sessions.map((session) => {
    const changed = session.solves.map(change);
    const isSame = changed.every((solve, at) => solve === session.solves[at]);
    return isSame ? session : { ...session, solves: changed.filter((solve) => solve !== undefined) };
  });
  return { ...book, sessions };
}

export function withDrills(book: Book, records: readonly CaseRecord[]): Book {
  const byId = new Map([...book.drills, ...records].map((record) => [record.id, record]));
  return { ...book, drills: [...byId.values()] };
}

export function kept({ session: _session, ...solve }: Solve, after: number): Kept {
  return { ...solve, order: Math.max(solve.at, after + 1) };
}

export function contentsOf({ sessions, drills }: Book): Contents {
  const solves = sessions.flatMap((session) =>
    session.solves.map(({ order: _order, edited: _edited, ...solve }) => ({
      ...solve,
      session: session.name,
    })),
  );
  return { sessions: sessions.map(({ name }) => name), solves, drills };
}
