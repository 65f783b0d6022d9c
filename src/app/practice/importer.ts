import { computed, signal } from '@preact/signals-core';
import { sum } from '../../cube/numbers.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import { freeName, namesIn, type SolveLog, sessionNamed } from '../../practice/log/log.ts';
import { type ImportChoices, type SessionPreview, sessionPreviews } from '../../practice/log/import.ts';
import { importedUndoably } from '../../practice/log/undo.ts';
import { type FileError, MOST_FILE_MB } from '../../practice/files/error.ts';
import { readTimerFile } from '../../practice/files/read.ts';
import { importReport } from '../../text/history.ts';
import type { Needs } from '../context.ts';
import { LatestRequest } from '../latest-request.ts';
import type { Course } from '../learn/course.ts';
import type { SolveStore } from './solve-store.ts';
import type { Sessions } from './sessions.ts';
import type { TimerFile } from '../../practice/files/format.ts';
import { Schedule } from '../memory/schedule.ts';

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
    private readonly needs: Needs<'messages' | 'time' | 'shared'>,
    private readonly store: SolveStore,
    private readonly sessions: Sessions,
    private readonly course: Course,
  ) {
    store.log.subscribe((log) => this.revise((preview) => updated(preview, log)));
  }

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
    const { value: plan } = preview;
    const edit = (log: SolveLog): SolveLog => importedUndoably(log, plan.found, plan, this.needs.time.date());
    const isAdded = await this.sessions.undoably(edit, onProgress);
    this.progress.value = undefined;
    if (isAdded) this.finish(preview.value);
  }

  cancel(): void {
    if (this.progress.value?.task === 'adding') return;
    this.latest.drop();
    this.progress.value = undefined;
    this.preview.value = undefined;
  }

  private finish({ found, rows, targets, overwrites }: Preview): void {
    const { count, fresh, changed, clashes } = this.totals.value;
    const [largest] = rows
      .filter(({ name }) => targets.get(name) !== undefined)
      .sort((a, b) => b.fresh - a.fresh);
    const target = largest && targets.get(largest.name);
    if (found.course) this.course.merge(found.course);
    if (found.ownSets) this.course.ownSets.merge(found.ownSets);
    if (found.schedule) this.needs.shared(Schedule).merge(found.schedule);
    const updates = Math.min(count - fresh, changed + (overwrites ? clashes : 0));
    this.needs.messages.showToast((language) => importReport(found, { fresh, count, updates }, language));
    this.cancel();
    if (target !== undefined && sessionNamed(this.store.log.value, target)) this.sessions.choose(target);
  }

  private revise(changes: (preview: Preview) => Partial<Preview>): void {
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
  const taken = namesIn(log);
  const rows = sessionPreviews(log, found).map((row) => {
    const others = found.sessions.filter((name) => name !== row.name);
    const ownName = freeName((found.unnamed && stem) || row.name, [...taken, ...others]);
    taken.push(ownName);
    return { ...row, ownName };
  });
  const targets = new Map(
    rows.map((row) => [row.name, row.home ?? (found.unnamed ? row.ownName : row.name)]),
  );
  return { found, fileName: fileName || found.format, rows, targets, overwrites: false };
}

/** Another tab has changed the log. The person's choices stay, where they still mean the same. */
function updated(preview: Preview, log: SolveLog): Partial<Preview> {
  const { rows, targets } = previewOf(log, preview.found, preview.fileName);
  const kept = rows.map(({ name, ownName }, at): [string, string | undefined] => {
    const chosen = preview.targets.get(name);
    if (chosen === preview.rows[at].ownName) return [name, ownName];
    return [name, chosen === undefined || sessionNamed(log, chosen) ? chosen : targets.get(name)];
  });
  return { rows, targets: new Map(kept) };
}
