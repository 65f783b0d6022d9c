import { type Contents, contentsOf, EMPTY_LOG } from '../../practice/log/log.ts';
import { withOutbox } from '../../practice/log/outbox.ts';
import { writeCsv } from '../../practice/files/formats/cubist-csv.ts';
import type { Needs } from '../context.ts';
import type { Course } from '../learn/course.ts';
import type { Logbook } from './logbook.ts';
import { writeCsTimer } from '../../practice/files/formats/cstimer-export.ts';
import { writeBackup } from '../../practice/files/formats/cubist-backup.ts';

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
  const book = kind === 'unsaved' ? withOutbox(EMPTY_LOG, logbook.outbox.value) : logbook.book.value;
  const contents: Contents = { ...contentsOf(book), course: course.record };
  const { write, extension } = WRITERS[kind];
  const day = new Date(time.date()).toISOString().slice(0, 10);
  return { name: `cubist-${kind}-${day}.${extension}`, text: write(contents) };
}
