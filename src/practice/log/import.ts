// Where a file's solves go, and putting them there.
import type { Solve } from '../solve.ts';
import {
  type Contents,
  type SolveLog,
  type Editable,
  EDITABLE,
  type StoredSolve,
  toStored,
  sessionNamed,
  solvesById,
  withDrills,
  withEach,
  withSolves,
} from './log.ts';

export interface ImportedContents extends Contents {
  /** The format has no penalties, so it says nothing about those that are here. */
  readonly lacksPenalties?: boolean;
}

/** What importing one session of a file would do. */
export interface SessionPreview {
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
  /** Whether the file's penalty or comment replaces one that the person has edited. */
  readonly overwrites: boolean;
}

interface Match {
  readonly solve: Solve;
  readonly existing?: { solve: StoredSolve; session: { name: string } };
}

export function sessionPreviews(log: SolveLog, file: ImportedContents): SessionPreview[] {
  return [...matchesOf(log, file)].map(([name, matches]) => {
    const homes = matches.flatMap(({ existing }) => existing?.session.name ?? []);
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
export function imported(
  log: SolveLog,
  file: ImportedContents,
  choices: ImportChoices,
  now: number,
): SolveLog {
  const updates = new Map<string, StoredSolve>();
  let result = withDrills(
    log,
    file.drills.filter((record) => record.tries > triesOf(log, record.id)),
  );
  for (const [name, matches] of matchesOf(log, file)) {
    const target = choices.targets.get(name);
    if (target === undefined) continue;
    const fresh = freshOf(matches, sessionNamed(result, target)?.solves.at(-1)?.order ?? now);
    if (fresh.length > 0 || matches.length === 0) result = withSolves(result, target, fresh);
    for (const update of updatesOf(matches, file, choices)) updates.set(update.id, update);
  }
  return withEach(result, (solve) => updates.get(solve.id) ?? solve);
}

function matchesOf(log: SolveLog, { sessions, solves }: Contents): Map<string, Match[]> {
  const findExisting = existingFinder(log);
  const seen = new Set<string>();
  const matches = new Map(sessions.map((name): [string, Match[]] => [name, []]));
  for (const solve of solves) {
    if (!matches.has(solve.session)) matches.set(solve.session, []);
    if (!seen.has(solve.id)) matches.get(solve.session)?.push({ solve, existing: findExisting(solve) });
    seen.add(solve.id);
  }
  return matches;
}

/** A solve is known by its id or, where either side has no date, by its time and its scramble. */
function existingFinder(log: SolveLog): (solve: Solve) => Match['existing'] {
  const byId = solvesById(log);
  const keyOf = ({ ms, scramble }: Solve | StoredSolve): string =>
    `${Math.floor(ms / 10)} ${scramble.trim()}`;
  const scrambled = [...byId.values()].filter(({ solve }) => solve.scramble !== '');
  const unclaimed = new Map(scrambled.map((existing) => [keyOf(existing.solve), existing]));
  return (solve) => {
    if (byId.has(solve.id) || unclaimed.size === 0) return byId.get(solve.id);
    const existing = unclaimed.get(keyOf(solve));
    if (!existing || (solve.at > 0 && existing.solve.at > 0)) return undefined;
    unclaimed.delete(keyOf(solve));
    return existing;
  };
}

/** Solves that have no date go just before the first that has, or else after `end`. */
function freshOf(matches: readonly Match[], end: number): StoredSolve[] {
  const orderOf = ({ solve, existing }: Match): number => existing?.solve.order ?? solve.at;
  const first = matches.findIndex((match) => orderOf(match) > 0);
  const fresh: StoredSolve[] = [];
  let last = first < 0 ? end : orderOf(matches[first]) - first - 1;
  for (const { solve, existing } of matches) {
    const placed = existing?.solve ?? toStored(solve, last);
    if (!existing) fresh.push(placed);
    last = Math.max(last, placed.order);
  }
  return fresh;
}

/** A file that has no comment, or can have no penalty, says nothing of it. */
function differences({ solve, existing }: Match, { lacksPenalties }: ImportedContents): Editable[] {
  const isMissing = { penalty: lacksPenalties, comment: solve.comment === '' };
  return existing
    ? EDITABLE.filter((field) => !isMissing[field] && solve[field] !== existing.solve[field])
    : [];
}

function isEdited({ existing }: Match, field: Editable): boolean {
  return existing?.solve.edited?.[field] ?? false;
}

/** Moves and phase times that are missing here are always taken. */
function updatesOf(
  matches: readonly Match[],
  file: ImportedContents,
  { overwrites }: ImportChoices,
): StoredSolve[] {
  return matches.flatMap((match) => {
    const { solve, existing } = match;
    let update = existing?.solve;
    if (!update) return [];
    if (solve.moves && !update.moves) update = { ...update, moves: solve.moves };
    if (solve.splits && !update.splits) update = { ...update, splits: solve.splits };
    const taken = differences(match, file).filter((field) => overwrites || !isEdited(match, field));
    for (const field of taken) update = { ...update, [field]: solve[field] };
    return update === existing?.solve ? [] : [update];
  });
}

function triesOf({ drills }: SolveLog, id: string): number {
  return drills.find((record) => record.id === id)?.tries ?? 0;
}

function commonest(names: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}
