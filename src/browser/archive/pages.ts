// A log as the database keeps it: one small index, and parts that are written once and never changed.
import type { SolveLog, StoredSolve, Undo } from '../../practice/log/log.ts';

type Page = readonly StoredSolve[];
export type Part = Page | Undo;

/** A log whose sessions and undos name their parts by key. */
export interface Index extends Omit<SolveLog, 'sessions' | 'undos'> {
  readonly sessions: readonly { id: number; name: string; pages: readonly number[] }[];
  readonly undos: readonly number[];
}

const PAGE_SIZE = 250;

export function keysOf({ sessions, undos }: Index): number[] {
  return [...sessions.flatMap(({ pages }) => pages), ...undos];
}

export function fromParts(index: Index, parts: ReadonlyMap<number, Part>): SolveLog {
  const sessions = index.sessions.map(({ id, name, pages }) => {
    return { id, name, solves: pages.flatMap((key) => parts.get(key) as Page) };
  });
  return { ...index, sessions, undos: index.undos.map((key) => parts.get(key) as Undo) };
}

/** Gives the parts of a log, by their keys. Those that have not changed keep theirs, and the rest take new ids. */
export function toParts(
  log: SolveLog,
  known: ReadonlyMap<number, Part>,
): { index: Index; parts: Map<number, Part> } {
  const keys = new Map([...known].map(([key, part]) => [part, key]));
  const pages = [...known.values()].filter((part) => Array.isArray(part)) as Page[];
  const byFirstSolve = new Map(pages.map((page) => [page[0], page]));
  const parts = new Map<number, Part>();
  let { lastId } = log;
  const keyOf = (part: Part): number => {
    const key = keys.get(part) ?? ++lastId;
    parts.set(key, part);
    return key;
  };
  const sessions = log.sessions.map(({ id, name, solves }) => {
    return { id, name, pages: paginate(solves, byFirstSolve).map(keyOf) };
  });
  const undos = log.undos.map(keyOf);
  return { index: { drills: log.drills, sessions, undos, lastId }, parts };
}

/** A page that is still there unchanged is used again, unless it is a short one that the next solves can join. */
function paginate(solves: readonly StoredSolve[], byFirstSolve: ReadonlyMap<StoredSolve, Page>): Page[] {
  const isWholeAt = (page: Page, at: number): boolean =>
    (page.length >= PAGE_SIZE / 2 || at + page.length === solves.length) &&
    page.every((solve, offset) => solve === solves[at + offset]);
  const oldPageAt = (at: number): Page | undefined => {
    const page = byFirstSolve.get(solves[at]);
    return page && isWholeAt(page, at) ? page : undefined;
  };
  const newPageAt = (at: number): Page => {
    const some = solves.slice(at, at + PAGE_SIZE);
    const end = some.findIndex((_, offset) => oldPageAt(at + offset));
    return end < 0 ? some : some.slice(0, end);
  };
  const pages: Page[] = [];
  for (let at = 0; at < solves.length; at += pages[pages.length - 1].length)
    pages.push(oldPageAt(at) ?? newPageAt(at));
  return pages;
}
