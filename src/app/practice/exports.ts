import { type Contents, contentsOf, EMPTY_LOG } from '../../practice/log/log.ts';
import { withOutbox } from '../../practice/log/outbox.ts';
import { writeCsv } from '../../practice/files/formats/cubist-csv.ts';
import { partsOf } from '../../practice/files/parts.ts';
import type { Needs } from '../context.ts';
import type { Course } from '../learn/course.ts';
import type { SolveStore } from './solve-store.ts';
import { writeCsTimer } from '../../practice/files/formats/cstimer-export.ts';
import { writeBackup } from '../../practice/files/formats/cubist-backup.ts';
import type { Schedule } from '../memory/schedule.ts';

const WRITERS = {
  backup: { write: writeBackup, extension: 'json' },
  cstimer: { write: writeCsTimer, extension: 'txt' },
  solves: { write: writeCsv, extension: 'csv' },
  unsaved: { write: writeBackup, extension: 'json' },
};
export type ExportKind = keyof typeof WRITERS;

/** Gives nothing where the database cannot be read: a file with solves missing would pass for a whole one. */
export async function exportFiles(
  kind: ExportKind,
  { store, course, schedule }: { store: SolveStore; course: Course; schedule: Schedule },
  { time }: Needs<'time'>,
): Promise<{ name: string; text: string }[] | undefined> {
  if (kind !== 'unsaved' && !(await store.load())) return undefined;
  const log = kind === 'unsaved' ? withOutbox(EMPTY_LOG, store.outbox.value) : store.log.value;
  const contents: Contents = {
    ...contentsOf(log),
    course: course.record,
    ownSets: course.ownSets.record,
    schedule: schedule.record,
  };
  const { write, extension } = WRITERS[kind];
  const day = new Date(time.date()).toISOString().slice(0, 10);
  return partsOf(contents).map((part, at, { length }) => ({
    name: `cubist-${kind}-${day}${length > 1 ? `-${at + 1}-of-${length}` : ''}.${extension}`,
    text: write(part),
  }));
}
