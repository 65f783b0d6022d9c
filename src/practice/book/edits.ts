// What a person can do to their sessions and solves. Each finds its subject afresh, since another tab may have been first.
import { resultOf } from '../solve.ts';
import { type Book, type Kept, sessionNamed, withEach, withSolves } from './book.ts';
import { undoable } from './undo.ts';

export function deleteSolve(book: Book, id: string): Book {
  const solve = find(book, id);
  return solve ? undoable(book, without(book, solve), { kind: 'deleted', result: resultOf(solve) }) : book;
}

export function moveSolve(book: Book, id: string, into: string): Book {
  const solve = find(book, id);
  if (!solve) return book;
  const after = withSolves(without(book, solve), into, [solve]);
  return undoable(book, after, { kind: 'moved', result: resultOf(solve), into });
}

/** A name that is taken changes nothing. */
export function renameSession(book: Book, from: string, name: string): Book {
  if (sessionNamed(book, name)) return book;
  const sessions = book.sessions.map((each) => (each.name === from ? { ...each, name } : each));
  return withSolves({ ...book, sessions }, name, []);
}

export function deleteSession(book: Book, name: string): Book {
  const count = sessionNamed(book, name)?.solves.length;
  if (count === undefined) return book;
  return undoable(book, withoutSession(book, name), { kind: 'session-deleted', name, count });
}

export function mergeSession(book: Book, name: string, into: string): Book {
  const solves = sessionNamed(book, name)?.solves;
  if (!solves || name === into) return book;
  const after = withSolves(withoutSession(book, name), into, solves);
  return undoable(book, after, { kind: 'merged', name, into });
}

function find({ sessions }: Book, id: string): Kept | undefined {
  return sessions.flatMap(({ solves }) => solves).findLast((solve) => solve.id === id);
}

function without(book: Book, gone: Kept): Book {
  return withEach(book, (solve) => (solve === gone ? undefined : solve));
}

function withoutSession(book: Book, name: string): Book {
  return { ...book, sessions: book.sessions.filter((session) => session.name !== name) };
}
