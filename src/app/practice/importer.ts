import { computed, signal } from '@preact/signals-core';
import { sum } from '../../cube/numbers.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import { type SolveLog, sessionNamed } from '../../practice/log/log.ts';
import {
  type ImportChoices,
  imported,
  type SessionPreview,
  sessionPreviews,
} from '../../practice/log/import.ts';
import { undoable } from '../../practice/log/undo.ts';
import { type FileError, MOST_FILE_MB } from '../../practice/files/error.ts';
import { readTimerFile } from '../../practice/files/read.ts';
import { HISTORY_TEXT } from '../../text/en/practice.ts';
import type { Needs } from '../context.ts';
import { LatestRequest } from '../latest-request.ts';
import type { Course } from '../learn/course.ts';
import type { SolveStore } from './solve-store.ts';
import type { Sessions } from './sessions.ts';
import type { TimerFile } from '../../practice/files/format.ts';

interface ChosenFile {
  readonly name?: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** One of a file's sessions in the preview. `ownName` is free for a new session of its own. */
export type PlannedRow = SessionPreview & { readonly ownName: string };

export interface Preview extends ImportChoices {
  readonly found: TimerFile;
  readonly fileName: string;
  readonly rows: readonly PlannedRow[];
}

/** Reads another timer's file, shows what would go where, and adds it when told to. */
export class Importer {
  readonly preview = signal<Result<Preview, FileError> | undefined>();
  /** The share that is written. */
  readonly progress = signal<{ task: 'reading' | 'adding'; share?: number } | undefined>();
  /** Over the sessions that are not left out. */
  readonly totals = computed(() => {
    const plan = this.preview.value?.ok ? this.preview.value.value : undefined;
    const rows = plan?.rows.filter(({ name }) => plan.targets.get(name) !== undefined) ?? [];
    const total = (field: 'count' | 'fresh' | 'changed' | 'clashes'): number =>
      sum(rows.map((row) => row[field]));
    return {
      count: total('count'),
      fresh: total('fresh'),
      changed: total('changed'),
      clashes: total('clashes'),
    };
  });
  private readonly latest = new LatestRequest();
  private file: ChosenFile | undefined;

  constructor(
    private readonly needs: Needs<'messages' | 'time'>,
    private readonly store: SolveStore,
    private readonly sessions: Sessions,
    private readonly course: Course,
  ) {}

  /** The code page is for a file that is not Unicode. */
  async read(file: ChosenFile, codePage?: string): Promise<void> {
    if (this.progress.value?.task === 'adding') return;
    this.file = file;
    const isLatest = this.latest.ask();
    this.preview.value = undefined;
    this.progress.value = { task: 'reading' };
    await this.store.load();
    const reading = await readFile(file, codePage);
    if (!isLatest()) return;
    this.progress.value = undefined;
    this.preview.value = reading.ok
      ? success(previewOf(this.store.log.value, reading.value, file.name ?? ''))
      : reading;
  }

  async readAgainAs(codePage: string): Promise<void> {
    if (this.file) await this.read(this.file, codePage);
  }

  /** With no target, that session is left out. */
  send(session: string, target: string | undefined): void {
    this.revise(({ targets }) => ({ targets: new Map(targets).set(session, target) }));
  }

  overwrite(overwrites: boolean): void {
    this.revise(() => ({ overwrites }));
  }

  async add(): Promise<void> {
    const preview = this.preview.value;
    if (!preview?.ok || this.progress.value) return;
    const onProgress = (share: number): void => {
      this.progress.value = { task: 'adding', share };
    };
    onProgress(0);
    const isAdded = await this.sessions.undoably((log) => this.into(log, preview.value), onProgress);
    this.progress.value = undefined;
    if (isAdded) this.finish(preview.value);
  }

  cancel(): void {
    if (this.progress.value?.task === 'adding') return;
    this.latest.drop();
    this.progress.value = undefined;
    this.preview.value = undefined;
  }

  private into(log: SolveLog, preview: Preview): SolveLog {
    const after = imported(log, preview.found, preview, this.needs.time.date());
    const count = sizeOf(after) - sizeOf(log);
    const isSame = (part: 'sessions' | 'drills'): boolean =>
      after[part].every((each, at) => each === log[part][at]);
    if (isSame('sessions') && isSame('drills')) return log;
    return undoable(log, after, { kind: 'imported', name: preview.fileName, count });
  }

  private finish({ found, rows, targets, overwrites }: Preview): void {
    const { count, fresh, changed, clashes } = this.totals.value;
    const [largest] = rows
      .filter(({ name }) => targets.get(name) !== undefined)
      .sort((a, b) => b.fresh - a.fresh);
    const target = largest && targets.get(largest.name);
    if (found.course) this.course.merge(found.course);
    this.needs.messages.showToast((language) =>
      HISTORY_TEXT[language].added(
        fresh,
        count - fresh,
        Math.min(count - fresh, changed + (overwrites ? clashes : 0)),
      ),
    );
    this.cancel();
    if (target !== undefined && sessionNamed(this.store.log.value, target)) this.sessions.choose(target);
  }

  private revise(changes: (preview: Preview) => Partial<ImportChoices>): void {
    const preview = this.preview.value;
    if (preview?.ok && !this.progress.value)
      this.preview.value = success({ ...preview.value, ...changes(preview.value) });
  }
}

async function readFile(file: ChosenFile, codePage?: string): Promise<Result<TimerFile, FileError>> {
  if (file.size > MOST_FILE_MB * 1e6) return failure({ code: 'too-large' });
  return readTimerFile(new Uint8Array(await file.arrayBuffer()), codePage);
}

/** A session goes where its solves already are, or to one of its name. One with no name is called after the file. */
function previewOf(log: SolveLog, found: TimerFile, fileName: string): Preview {
  const stem = fileName.replace(/\.\w+$/, '');
  const rows = sessionPreviews(log, found).map((row) => {
    return { ...row, ownName: freeName(log, (found.unnamed && stem) || row.name) };
  });
  const targets = new Map(
    rows.map((row) => [row.name, row.home ?? (found.unnamed ? row.ownName : row.name)]),
  );
  return { found, fileName: fileName || found.format, rows, targets, overwrites: false };
}

function freeName(log: SolveLog, name: string, number = 1): string {
  const tried = number === 1 ? name : `${name} (${number})`;
  return sessionNamed(log, tried) ? freeName(log, name, number + 1) : tried;
}

function sizeOf({ sessions }: SolveLog): number {
  return sum(sessions.map(({ solves }) => solves.length));
}
