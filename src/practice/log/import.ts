// Where a file's solves go, and putting them there.
import { commonest } from '../../cube/numbers.ts';
import type { Solve } from '../solve.ts';
import {
  type Contents,
  type Editable,
  EDITABLE,
  sessionNamed,
  type SolveLog,
  solvesById,
  solvesBySession,
  type StoredSolve,
  toStored,
  withDrills,
  withEach,
  withSolves,
} from './log.ts';
import { pairsOf } from './matching.ts';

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

/** What is always taken from the file where it is missing here. */
const FILLED_IN = ['at', 'scramble', 'moves', 'splits', 'penaltyUnderDnf'] as const;
const CORRECTED = ['ms', 'firstMs', 'abandoned'] as const;

interface Match {
  readonly solve: Solve;
  readonly existing?: { solve: StoredSolve; session: { name: string } };
}

export function sessionPreviews(log: SolveLog, file: ImportedContents): SessionPreview[] {
  return [...matchesOf(log, file)].map(([name, matches]) => {
    const homes = matches.flatMap(({ existing }) => existing?.session.name ?? []);
    const differing = (edited: boolean): number =>
      matches.filter((match) => differences(match, file).some((field) => isEdited(match, field) === edited))
        .length;
    const counts = { count: matches.length, fresh: matches.length - homes.length };
    return { name, ...counts, changed: differing(false), clashes: differing(true), home: commonest(homes) };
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
  const lists = solvesBySession(solves, sessions);
  const pairs = pairsOf([...lists.values()], log.sessions);
  const byId = solvesById(log);
  const taken = new Set(byId.keys());
  const matchOf = (solve: Solve): Match => {
    const own = pairs.get(solve);
    return own ? { solve, existing: byId.get(own.id) } : { solve: withFreeId(solve, taken) };
  };
  return new Map([...lists].map(([name, list]) => [name, list.map(matchOf)]));
}

/** It adds the id to those that are taken. */
function withFreeId(solve: Solve, taken: Set<string>): Solve {
  let { id } = solve;
  while (taken.has(id)) id += `+${taken.size}`;
  taken.add(id);
  return { ...solve, id };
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
  const isMissing = { penalty: lacksPenalties, comment: solve.comment === '' && !solve.edited?.comment };
  return existing
    ? EDITABLE.filter((field) => !isMissing[field] && solve[field] !== existing.solve[field])
    : [];
}

function isEdited({ existing }: Match, field: Editable): boolean {
  return existing?.solve.edited?.[field] ?? false;
}

function updatesOf(
  matches: readonly Match[],
  file: ImportedContents,
  { overwrites }: ImportChoices,
): StoredSolve[] {
  return matches.flatMap((match) => {
    const { solve, existing } = match;
    if (!existing) return [];
    const taken = differences(match, file).filter((field) => overwrites || !isEdited(match, field));
    const missing = FILLED_IN.filter((field) => solve[field] && !existing.solve[field]);
    const fields = [...taken, ...missing, ...(isCorrection(match) ? CORRECTED : [])];
    const update = { ...existing.solve, ...Object.fromEntries(fields.map((field) => [field, solve[field]])) };
    const marks = EDITABLE.filter(
      (field) => solve.edited?.[field] && !isEdited(match, field) && solve[field] === update[field],
    );
    for (const field of marks) update.edited = { ...update.edited, [field]: true };
    return fields.length + marks.length > 0 ? [update] : [];
  });
}

function isCorrection({ solve, existing }: Match): boolean {
  return solve.firstMs !== undefined && existing?.solve.firstMs === undefined;
}

function triesOf({ drills }: SolveLog, id: string): number {
  return drills.find((record) => record.id === id)?.tries ?? 0;
}
