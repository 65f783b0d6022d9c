import { signal } from '@preact/signals-core';
import { failure, type Result } from '../../cube/result.ts';

import { type FileError, MOST_FILE_MB } from '../../practice/files/error.ts';
import { type Found, readTimerFile } from '../../practice/files/read.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import type { Needs } from '../context.ts';
import { Latest } from '../latest.ts';
import type { Course } from '../learn/course.ts';
import type { Logbook } from './logbook.ts';

interface ChosenFile {
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** Reads another timer's file, shows what is in it, and adds it when told to. */
export class Importer {
  readonly reading = signal<Result<Found, FileError> | undefined>();
  readonly adding = signal(false);
  private readonly latest = new Latest();

  constructor(
    private readonly needs: Needs<'messages'>,
    private readonly logbook: Logbook,
    private readonly course: Course,
    private readonly showSession: (session: string) => void,
  ) {}

  async read(file: ChosenFile): Promise<void> {
    const isLatest = this.latest.ask();
    const reading = await readFile(file);
    if (isLatest()) this.reading.value = reading;
  }

  async add(): Promise<void> {
    const reading = this.reading.value;
    if (!reading?.ok || this.adding.value) return;
    const { solves, course } = reading.value;
    if (course) this.course.merge(course);
    this.adding.value = true;
    const added = await this.logbook.merge(reading.value);
    this.adding.value = false;
    if (added === undefined) return;
    this.needs.messages.showToast((language) => PRACTICE_TEXT[language].added(added, solves.length - added));
    this.cancel();
    if (solves.length > 0) this.showSession(solves[0].session);
  }

  cancel(): void {
    this.reading.value = undefined;
  }
}

async function readFile(file: ChosenFile): Promise<Result<Found, FileError>> {
  if (file.size > MOST_FILE_MB * 1e6) return failure({ code: 'too-large' });
  return readTimerFile(new Uint8Array(await file.arrayBuffer()));
}
