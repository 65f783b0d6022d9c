// Where a file's solves go, and putting them there.
import type { Contents } from '../archive.ts';
import type { Solve } from '../solve.ts';
import {
  type Book,
  type Editable,
  EDITABLE,
  type Kept,
  kept,
  sessionNamed,
  solvesById,
  withDrills,
  withEach,
  withSolves,
} from './book.ts';

export interface Incoming extends Contents {
  /** The format has no penalties, so it says nothing about those that are here. */
  readonly lacksPenalties?: boolean;
}

/** One session of a file. */
export interface Row {
  readonly name: string;
  readonly count: number;
  readonly fresh: number;
  /** Solves that are here already, with another penalty or comment. */
  readonly changed: number;
  /** The same, where the one here is the person's own change. */
  readonly clashes: number;
  /** The session that holds most of those that are here already. */
  readonly home?: string;
}

export interface ImportChoices {
  /** For each of the file's sessions, the one that takes its solves. One that has none is left out. */
  readonly targets: ReadonlyMap<string, string | undefined>;
  /** The file wins a clash. */
  readonly overwrites: boolean;
}

interface Match {
  readonly solve: Solve;
  readonly twin?: { solve: Kept; session: { name: string } };
}

export function rowsOf(book: Book, file: Incoming): Row[] {
  return [...matchesOf(book, file)].map(([name, matches]) => {
    const homes = matches.flatMap(({ twin }) => twin?.session.name ?? []);
    const changed = matches.filter((match) =>
      differences(match, file).some((field) => !isEdited(match, field)),
    ).length;
    const clashes = matches.filter((match) =>
      differences(match, file).some((field) => isEdited(match, field)),
    ).length;
    return {
      name,
      count: matches.length,
      fresh: matches.length - homes.length,
      changed,
      clashes,
      home: commonest(homes),
    };
  });
}

/** `now` dates the solves of a session that has no dates. */
export function imported(book: Book, file: Incoming, choices: ImportChoices, now: number): Book {
  const updates = new Map<string, Kept>();
  let result = withDrills(
    book,
    file.drills.filter((record) => record.tries > triesOf(book, record.id)),
  );
  for (const [name, matches] of matchesOf(book, file)) {
    const target = choices.targets.get(name);
    if (target === undefined) continue;
    const fresh = freshOf(matches, sessionNamed(result, target)?.solves.at(-1)?.order ?? now);
    if (fresh.length > 0 || matches.length === 0) result = withSolves(result, target, fresh);
    for (const update of updatesOf(matches, file, choices)) updates.set(update.id, update);
  }
  return withEach(result, (solve) => updates.get(solve.id) ?? solve);
}

function matchesOf(book: Book, { sessions, solves }: Contents): Map<string, Match[]> {
  const twinOf = twinFinder(book);
  const seen = new Set<string>();
  const matches = new Map(sessions.map((name): [string, Match[]] => [name, []]));
  for (const solve of solves) {
    if (!matches.has(solve.session)) matches.set(solve.session, []);
    if (!seen.has(solve.id)) matches.get(solve.session)?.push({ solve, twin: twinOf(solve) });
    seen.add(solve.id);
  }
  return matches;
}

/** A solve is known by its id or, where either side has no date, by its time and its scramble. */
function twinFinder(book: Book): (solve: Solve) => Match['twin'] {
  const byId = solvesById(book);
  const keyOf = ({ ms, scramble }: Solve | Kept): string => `${Math.floor(ms / 10)} ${scramble.trim()}`;
  const scrambled = [...byId.values()].filter(({ solve }) => solve.scramble !== '');
  const unclaimed = new Map(scrambled.map((twin) => [keyOf(twin.solve), twin]));
  return (solve) => {
    if (byId.has(solve.id) || unclaimed.size === 0) return byId.get(solve.id);
    const twin = unclaimed.get(keyOf(solve));
    if (!twin || (solve.at > 0 && twin.solve.at > 0)) return undefined;
    unclaimed.delete(keyOf(solve));
    return twin;
  };
}

/** Solves that have no date go just before the first that has, or else after `end`. */
function freshOf(matches: readonly Match[], end: number): Kept[] {
  const orderOf = ({ solve, twin }: Match): number => twin?.solve.order ?? solve.at;
  const first = matches.findIndex((match) => orderOf(match) > 0);
  const fresh: Kept[] = [];
  let last = first < 0 ? end : orderOf(matches[first]) - first - 1;
  for (const { solve, twin } of matches) {
    const placed = twin?.solve ?? kept(solve, last);
    if (!twin) fresh.push(placed);
    last = Math.max(last, placed.order);
  }
  return fresh;
}

/** A file that has no comment, or can have no penalty, says nothing of it. */
function differences({ solve, twin }: Match, { lacksPenalties }: Incoming): Editable[] {
  const isSilent = { penalty: lacksPenalties, comment: solve.comment === '' };
  return twin ? EDITABLE.filter((field) => !isSilent[field] && solve[field] !== twin.solve[field]) : [];
}

function isEdited({ twin }: Match, field: Editable): boolean {
  return twin?.solve.edited?.[field] ?? false;
}

/** Moves and phase times that are missing here are always taken. */
function updatesOf(matches: readonly Match[], file: Incoming, { overwrites }: ImportChoices): Kept[] {
  return matches.flatMap((match) => {
    const { solve, twin } = match;
    let update = twin?.solve;
    if (!update) return [];
    if (solve.moves && !update.moves) update = { ...update, moves: solve.moves };
    if (solve.splits && !update.splits) update = { ...update, splits: solve.splits };
    const taken = differences(match, file).filter((field) => overwrites || !isEdited(match, field));
    for (const field of taken) update = { ...update, [field]: solve[field] };
    return update === twin?.solve ? [] : [update];
  });
}

function triesOf({ drills }: Book, id: string): number {
  return drills.find((record) => record.id === id)?.tries ?? 0;
}

function commonest(names: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}
