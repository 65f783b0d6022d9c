import type { Contents } from '../../practice/archive.ts';
import { contentsOf, EMPTY_BOOK } from '../../practice/book/book.ts';
import { withOutbox } from '../../practice/book/outbox.ts';
import { writeBackup, writeCsTimer, writeCsv } from '../../practice/files/write.ts';
import type { Needs } from '../context.ts';
import type { Course } from '../learn/course.ts';
import type { Logbook } from './logbook.ts';

const WRITERS = {
  backup: { write: writeBackup, extension: 'json' },
  cstimer: { write: writeCsTimer, extension: 'txt' },
  solves: { write: writeCsv, extension: 'csv' },
  unsaved: { write: writeBackup, extension: 'json' },
};
export type ExportKind = keyof typeof WRITERS;

/** Gives nothing where the database cannot be read: a file with solves missing would pass for a whole one. */
export async function exportFile(
  kind: ExportKind,
  { logbook, course }: { logbook: Logbook; course: Course },
  { time }: Needs<'time'>,
): Promise<{ name: string; text: string } | undefined> {
  if (kind !== 'unsaved' && !(await logbook.load())) return undefined;
  const book = kind === 'unsaved' ? withOutbox(EMPTY_BOOK, logbook.outbox.value) : logbook.book.value;
  const contents: Contents = { ...contentsOf(book), course: course.record };
  const { write, extension } = WRITERS[kind];
  const day = new Date(time.date()).toISOString().slice(0, 10);
  return { name: `cubist-${kind}-${day}.${extension}`, text: write(contents) };
}
