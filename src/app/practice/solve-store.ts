import { batch, computed, type Signal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Archive, Edit } from '../../practice/archive.ts';
import { type SolveLog, EMPTY_LOG } from '../../practice/log/log.ts';
import type { Amendment } from '../../practice/log/amendments.ts';
import {
  EMPTY_OUTBOX,
  isEmpty,
  OUTBOX,
  type Outbox,
  stillToSend,
  withAmendment,
  withOutbox,
} from '../../practice/log/outbox.ts';
import type { CaseRecord, Records } from '../../practice/pickers.ts';
import type { Solve } from '../../practice/solve.ts';
import type { Needs } from '../context.ts';
import type { Stored } from '../storage/stored.ts';

/** The log as the database has it, with whatever is still on its way there. */
export class SolveStore {
  readonly log = computed(() => withOutbox(this.committed.value ?? EMPTY_LOG, this.outbox.value));
  readonly records = computed((): Records => new Map(this.log.value.drills.map((each) => [each.id, each])));
  readonly isLoaded = computed(() => this.committed.value !== undefined);
  /** It is kept in the tab's own storage too, so a reload in mid-write loses nothing. */
  readonly outbox: Signal<Outbox>;
  readonly fault = signal<'unreadable' | 'refused' | 'blocked' | undefined>();
  private readonly committed = signal<SolveLog | undefined>();
  private readonly stored: Stored<Outbox>;
  private archive: Archive | undefined;
  /** One call at a time, so that no answer is older than the one before. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly needs: Needs<'openArchive' | 'stored' | 'privateStorage'>) {
    this.stored = needs.stored('cubist.outbox', (data) => v.parse(OUTBOX, data), needs.privateStorage);
    this.outbox = signal(this.stored.load() ?? EMPTY_OUTBOX);
    void this.retry();
  }

  /** Says whether the database could be read. */
  load(): Promise<boolean> {
    return this.use('unreadable', async (archive) => {
      this.committed.value = await archive.read();
    });
  }

  async retry(): Promise<void> {
    if (await this.load()) await this.send();
  }

  record(solve: Solve): void {
    this.post({ ...this.outbox.value, solves: [...this.outbox.value.solves, solve] });
  }

  amend(amendment: Amendment): void {
    this.post(withAmendment(this.outbox.value, amendment));
  }

  recordDrill(record: CaseRecord): void {
    this.post({ ...this.outbox.value, drills: [...this.outbox.value.drills, record] });
  }

  /** Says whether it was committed. */
  change(edit: Edit, onProgress?: (share: number) => void): Promise<boolean> {
    return this.use('refused', (archive) => this.commit(archive, edit, onProgress));
  }

  private post(outbox: Outbox): void {
    this.setOutbox(outbox);
    void this.send();
  }

  private send(): Promise<boolean> {
    return this.use('refused', async (archive) => {
      if (!isEmpty(this.outbox.value)) await this.commit(archive, (log) => log);
    });
  }

  private async commit(archive: Archive, edit: Edit, onProgress?: (share: number) => void): Promise<void> {
    const sent = this.outbox.value;
    const log = await archive.change((stored) => edit(withOutbox(stored, sent)), onProgress);
    batch(() => {
      this.committed.value = log;
      this.setOutbox(stillToSend(this.outbox.value, sent));
    });
  }

  private setOutbox(outbox: Outbox): void {
    this.outbox.value = outbox;
    this.stored.save(outbox);
  }

  private use(fault: 'unreadable' | 'refused', work: (archive: Archive) => Promise<void>): Promise<boolean> {
    const outcome = this.queue.then(async () => {
      try {
        await work(await this.open());
        if (isEmpty(this.outbox.value) || this.fault.value !== 'refused') this.fault.value = undefined;
        return true;
      } catch {
        this.fault.value = this.isLoaded.value ? fault : 'unreadable';
        return false;
      }
    });
    this.queue = outcome;
    return outcome;
  }

  private async open(): Promise<Archive> {
    this.archive ??= await this.needs.openArchive({
      onChangeElsewhere: () => void this.load(),
      onBlocked: () => {
        this.fault.value = 'blocked';
      },
    });
    return this.archive;
  }
}
