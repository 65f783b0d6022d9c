import { computed, signal } from '@preact/signals-core';
import type { Archive, Contents } from '../../practice/archive.ts';
import { withIds, resultOf, type Solve, type NewSolve } from '../../practice/solve.ts';
import { Statistics } from '../../practice/statistics.ts';
import type { Needs } from '../context.ts';
import { Latest } from '../latest.ts';

/** What a timer knows of a solve. */
export type TimedSolve = Omit<NewSolve, 'session' | 'at' | 'comment'>;

const PAGE = 25;

/** The chosen session as the database has it, and whatever the database has not taken. */
export class Logbook {
  readonly shown = signal({ sessions: [] as string[], latest: [] as Solve[], statistics: new Statistics() });
  /** The solve that was just made, and whether it is committed. */
  readonly last = signal<{ solve: Solve; state: 'saving' | 'saved' | 'unsaved' } | undefined>();
  /** The same with any later change, such as a penalty. It is gone once the solve is deleted or out of the session. */
  readonly lastShown = computed(() => {
    const last = this.last.value;
    const solve = this.shown.value.latest.find(({ id }) => id === last?.solve.id);
    if (last?.state !== 'saved') return last;
    return solve && { solve, state: last.state };
  });
  readonly unsaved = signal<readonly Solve[]>([]);
  readonly deleted = signal<Solve | undefined>();
  readonly failed = signal(false);
  listed = PAGE;
  private archive: Promise<Archive> | undefined;
  private readonly latest = new Latest();

  constructor(
    private readonly needs: Needs<'openArchive' | 'time'>,
    private readonly session: () => string,
  ) {}

  get hasUnsaved(): boolean {
    return this.last.value?.state === 'saving' || this.unsaved.value.length > 0;
  }

  /** Gives nothing, and says so on the page, where the database refuses. The next call opens it afresh. */
  async use<Outcome>(work: (archive: Archive) => Promise<Outcome>): Promise<Outcome | undefined> {
    try {
      this.archive ??= this.open();
      const outcome = await work(await this.archive);
      this.failed.value = false;
      return outcome;
    } catch {
      this.archive = undefined;
      this.failed.value = true;
      return undefined;
    }
  }

  async load(): Promise<void> {
    const isLatest = this.latest.ask();
    const session = this.session();
    const read = await this.use((archive) =>
      Promise.all([archive.sessions(), archive.latest(session, this.listed), archive.results(session)]),
    );
    if (!read || !isLatest()) return;
    const [sessions, latest, results] = read;
    this.shown.value = { sessions, latest, statistics: new Statistics(results) };
  }

  showMore(): void {
    this.listed *= 2;
    void this.load();
  }

  async record(timed: TimedSolve): Promise<void> {
    const ms = Math.floor(Math.max(0, timed.ms));
    const [solve] = withIds([
      { ...timed, ms, at: this.needs.time.date(), comment: '', session: this.session() },
    ]);
    const before = this.shown.value;
    this.last.value = { solve, state: 'saving' };
    this.deleted.value = undefined;
    const added = await this.use((archive) => archive.merge({ solves: [solve] }));
    if (added === undefined) this.unsaved.value = [...this.unsaved.value, solve];
    else if (before !== this.shown.value || !before.sessions.includes(solve.session)) await this.load();
    else this.append(solve);
    if (this.last.value.solve === solve)
      this.last.value = { solve, state: added === undefined ? 'unsaved' : 'saved' };
  }

  async retry(): Promise<void> {
    const solves = this.unsaved.value;
    if ((await this.change((archive) => archive.merge({ solves }))) === undefined) return;
    this.unsaved.value = this.unsaved.value.filter((solve) => !solves.includes(solve));
    this.last.value &&= { ...this.last.value, state: 'saved' };
  }

  async amend(solve: Solve, changes: Partial<Pick<Solve, 'penalty' | 'comment'>>): Promise<void> {
    await this.change((archive) => archive.amend(solve.id, changes));
  }

  async remove(solve: Solve): Promise<void> {
    if (await this.change((archive) => archive.remove(solve.id).then(() => true))) this.deleted.value = solve;
  }

  async restore(solve: Solve): Promise<void> {
    if ((await this.merge({ solves: [solve] })) !== undefined) this.deleted.value = undefined;
  }

  merge(contents: Partial<Contents>): Promise<number | undefined> {
    return this.change((archive) => archive.merge(contents));
  }

  /** With the unsaved solves, even where the database cannot be read. */
  async everything(): Promise<Contents> {
    const {
      sessions = [],
      solves = [],
      drills = [],
    } = (await this.use((archive) => archive.everything())) ?? {};
    const unsaved = this.unsaved.value;
    return {
      sessions: [...new Set([...sessions, ...unsaved.map(({ session }) => session)])],
      solves: [...solves, ...unsaved],
      drills,
    };
  }

  private async open(): Promise<Archive> {
    const archive = await this.needs.openArchive();
    archive.onChangeElsewhere(() => void this.load());
    return archive;
  }

  private append(solve: Solve): void {
    const { latest, statistics } = this.shown.value;
    if (!solve.assisted) statistics.add(resultOf(solve));
    this.shown.value = { ...this.shown.value, latest: [solve, ...latest].slice(0, this.listed) };
  }

  private async change<Outcome>(work: (archive: Archive) => Promise<Outcome>): Promise<Outcome | undefined> {
    const outcome = await this.use(work);
    if (!this.failed.value) await this.load();
    return outcome;
  }
}
