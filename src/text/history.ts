// Changes to the history of solves, and files from other timers, in words.
import type { UndoableAction } from '../practice/log/log.ts';
import {
  type FileError,
  MOST_COLUMNS,
  MOST_FILE_MB,
  MOST_ROW_CHARACTERS,
  MOST_ROWS,
} from '../practice/files/error.ts';
import type { TimerFile } from '../practice/files/format.ts';
import { formatResult } from '../practice/solve.ts';
import { FILE_TEXT, HISTORY_TEXT } from './en/practice.ts';
import type { Language } from './language.ts';
import { printable } from './printable.ts';

const COLUMNS_SHOWN = 12;
const CHARACTERS_SHOWN = 30;

export function describeUndoable(action: UndoableAction, language: Language): string {
  const { undoable } = HISTORY_TEXT[language];
  if (action.kind === 'deleted') return undoable.deleted(formatResult(action.result));
  if (action.kind === 'moved') return undoable.moved(formatResult(action.result), action.into);
  if (action.kind === 'merged') return undoable.merged(action.name, action.into);
  if (action.kind === 'session-deleted') return undoable.sessionDeleted(action.name, action.count);
  return (action.kind === 'imported' ? undoable.imported : undoable.importUndone)(action.name, action.count);
}

export function fileMessage(error: FileError, language: Language): string {
  const text = FILE_TEXT[language];
  if (error.code === 'bad-json') return text.json(error.offset === undefined ? undefined : error.offset + 1);
  if (error.code === 'bad-entry') return text.entry(printable(error.path));
  if (error.code === 'bad-cell') return text.cell(error.line, error.column, printable(error.value));
  if (error.code === 'bad-line') return text.line(error.line, printable(error.value));
  if (error.code === 'unknown-table') return text.table(quotedColumns(error.columns));
  if (error.code === 'long-row') return text.longRow(error.line, MOST_ROW_CHARACTERS);
  if ('line' in error) return text.quotes(error.line);
  if (error.code === 'too-large') return text[error.code](MOST_FILE_MB);
  if (error.code === 'too-many-rows') return text[error.code](MOST_ROWS);
  if (error.code === 'too-many-columns') return text[error.code](MOST_COLUMNS);
  return text[error.code];
}

function quotedColumns(columns: readonly string[]): string {
  const shown = columns
    .slice(0, COLUMNS_SHOWN)
    .map((name) => `“${printable(name.slice(0, CHARACTERS_SHOWN))}”`);
  return (columns.length > COLUMNS_SHOWN ? [...shown, '…'] : shown).join(', ');
}

/** What the person should know of a file that was read. */
export function remarksOn(file: TimerFile, language: Language): string[] {
  const { format, solves, otherPuzzles, guessedDates, lacksPenalties, lostSplits } = file;
  const others = otherContents(file, language).join(', ');
  const text = FILE_TEXT[language];
  const remarks: string[] = [];
  if (solves.length > 0 && others) remarks.push(HISTORY_TEXT[language].alsoHolds(others));
  if (otherPuzzles > 0) remarks.push(text.others(otherPuzzles));
  if (lostSplits) remarks.push(text.lostSplits(lostSplits));
  if (guessedDates) remarks.push(text.guessed);
  if (lacksPenalties) remarks.push(text.noPenalties(format));
  return remarks;
}

/** What a backup holds beside its solves. */
function otherContents({ drills, course, ownSets }: TimerFile, language: Language): string[] {
  const text = HISTORY_TEXT[language];
  const sets = ownSets?.sets.length;
  return [
    drills.length > 0 && text.drillRecords(drills.length),
    sets && text.ownSets(sets),
    course && text.course,
  ].flatMap((each) => each || []);
}

export function importTitle(file: TimerFile, language: Language): string {
  const others = otherContents(file, language);
  if (file.solves.length === 0 && others.length > 0) return `${file.format}: ${others.join(', ')}`;
  return HISTORY_TEXT[language].found(file.format, file.solves.length);
}

export function importReport(
  file: TimerFile,
  { fresh, count, updates }: Record<'fresh' | 'count' | 'updates', number>,
  language: Language,
): string {
  const text = HISTORY_TEXT[language];
  const others = otherContents(file, language).join(', ');
  const solves = count > 0 || !others ? text.added(fresh, count - fresh, updates) : '';
  return [solves, others && text.restored(others)].filter(Boolean).join(' ');
}
