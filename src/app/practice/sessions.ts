import { computed, effect, signal, untracked } from '@preact/signals-core';
import type { Edit } from '../../practice/archive.ts';
import {
  namesIn,
  type Session,
  sessionNamed,
  type SolveLog,
  type StoredSolve,
  type Undo,
  withSolves,
} from '../../practice/log/log.ts';
import {
  deleteSession,
  deleteSolve,
  mergeSession,
  moveSolve,
  renameSession,
} from '../../practice/log/edits.ts';
import {
  correction,
  isCorrectable,
  isUnfinished,
  PENALTY_CHANGES,
  type PenaltyChange,
} from '../../practice/log/amendments.ts';
import { undone } from '../../practice/log/undo.ts';
import { type Solve, type NewSolve, resultOf } from '../../practice/solve.ts';
import { readTypedTime } from '../../practice/typed-time.ts';
import { type AverageName, AVERAGES, Statistics } from '../../practice/statistics.ts';
import type { Needs } from '../context.ts';
import type { SolveStore } from './solve-store.ts';

/** What a timer knows of a solve. */
export type TimedSolve = Omit<NewSolve, 'session' | 'at' | 'comment'>;

export interface SessionChoice {
  readonly value: { readonly session: string };
  change(changes: { session: string }): void;
}

/** The chosen session, its figures, and what a person does to sessions and solves. */
export class Sessions {
  readonly name = computed(() => this.choices.value.session);
  readonly names = computed(() => [...new Set([...namesIn(this.store.log.value), this.name.value])]);
  readonly solves = computed(() => sessionNamed(this.store.log.value, this.name.value)?.solves ?? []);
  readonly counted = computed(() => this.solves.value.filter(({ assisted }) => !assisted));
  /** Statistics is mutated, so a new wrapper tells subscribers. */
  readonly figures = computed(() => ({ statistics: this.statisticsOf(this.counted.value.map(resultOf)) }));
  /** This tab's own, so that another tab's solve does not take the place of a comment that is being typed. */
  readonly last = computed(
    () => this.solves.value.findLast(({ id }) => id === this.ownId.value) ?? this.solves.value.at(-1),
  );
  /** The solve that was just made, until the next one begins. */
  readonly justFinished = computed(() => {
    const solve = this.last.value;
    if (!solve || solve.id !== this.justFinishedId.value) return undefined;
    const isSaved = !this.store.outbox.value.solves.some(({ id }) => id === solve.id);
    return {
      solve,
      isSaved,
      newBests: solve !== this.counted.value.at(-1) ? [] : this.figures.value.statistics.newBests,
    };
  });
  /** What was last done in this tab, while it can be undone. */
  readonly lastUndo = computed(() =>
    this.store.log.value.undos.find(({ id }) => id === this.lastUndoId.value),
  );
  /** Told of each solve that is timed in this tab. */
  onRecorded: ((solve: Solve) => void) | undefined;
  private readonly ownId = signal<string | undefined>();
  private readonly justFinishedId = signal<string | undefined>();
  private readonly lastUndoId = signal<number | undefined>();
  private statistics = new Statistics();
  private chosen: { id: number; name: string } | undefined;

  constructor(
    private readonly needs: Needs<'time' | 'messages'>,
    private readonly store: SolveStore,
    private readonly choices: SessionChoice,
  ) {
    effect(() => this.followRenaming(store.log.value, this.name.value));
  }

  choose(session: string): void {
    this.choices.change({ session });
  }

  /** A new attempt has begun, so what was said of the last one goes. */
  begin(): void {
    this.needs.messages.clearToast();
    this.justFinishedId.value = undefined;
    this.lastUndoId.value = undefined;
  }

  record(timed: TimedSolve): void {
    const ms = Math.floor(Math.max(0, timed.ms));
    const at = this.needs.time.date();
    // No other solve may have it, in any tab or on any device, even with the same time and scramble.
    const id = [at, ...crypto.getRandomValues(new Uint32Array(1))].map((part) => part.toString(36)).join('.');
    this.begin();
    this.justFinishedId.value = id;
    this.ownId.value = id;
    const solve = { ...timed, id, ms, at, comment: '', session: this.name.value };
    this.store.record(solve);
    this.onRecorded?.(solve);
  }

  /** The solves that make the latest or the best average. */
  solvesOf(name: AverageName, which: 'current' | 'best'): StoredSolve[] {
    const { results, averages } = this.figures.value.statistics;
    const end = which === 'best' ? averages[name].bestAt : results.length;
    return this.counted.value.slice(end - AVERAGES[name], end);
  }

  async add(name: string): Promise<void> {
    this.choose(name);
    await this.store.change((log) => withSolves(log, name, []));
  }

  /** Gives the reason where it is refused. */
  async rename(name: string): Promise<'name-taken' | undefined> {
    const from = this.name.value;
    if (name !== from && this.names.value.includes(name)) return 'name-taken';
    if (await this.store.change((log) => renameSession(log, from, name))) this.choose(name);
    return undefined;
  }

  async mergeInto(into: string): Promise<void> {
    const name = this.name.value;
    if (await this.undoably((log) => mergeSession(log, name, into))) this.choose(into);
  }

  async delete(): Promise<void> {
    const name = this.name.value;
    if (await this.undoably((log) => deleteSession(log, name))) this.chooseOneThatIsLeft();
  }

  penalise(solve: StoredSolve, change: PenaltyChange): void {
    if (!isUnfinished(solve)) this.store.amend({ id: solve.id, ...PENALTY_CHANGES[change](solve) });
  }

  /** Says whether the time was taken. */
  correct(solve: StoredSolve, typed: string): boolean {
    const timing = isCorrectable(solve) && readTypedTime(typed);
    if (timing) this.store.amend({ id: solve.id, ...correction(solve, timing) });
    return Boolean(timing);
  }

  deleteSolve({ id }: StoredSolve): Promise<boolean> {
    return this.undoably((log) => deleteSolve(log, id));
  }

  moveSolve({ id }: StoredSolve, into: string): Promise<boolean> {
    return this.undoably((log) => moveSolve(log, id, into));
  }

  async undo({ id, deed, patch }: Undo): Promise<void> {
    if (!(await this.undoably((log) => undone(log, id, this.needs.time.date())))) return;
    const restored = this.store.log.value.sessions.find((session) => session.id === patch.homes.at(0)?.id);
    if (restored && (deed.kind === 'session-deleted' || deed.kind === 'merged')) this.choose(restored.name);
    else this.chooseOneThatIsLeft();
  }

  /** Deleted solves are then gone for good. */
  forgetUndos(): Promise<boolean> {
    const seen = new Set(this.store.log.value.undos.map(({ id }) => id));
    return this.store.change((log) => ({ ...log, undos: log.undos.filter(({ id }) => !seen.has(id)) }));
  }

  undoably(edit: Edit, onProgress?: (share: number) => void): Promise<boolean> {
    const editAndRemember: Edit = (log) => {
      const after = edit(log);
      const last = after.undos.at(-1);
      if (last && last.id > log.lastId) this.lastUndoId.value = last.id;
      return after;
    };
    return this.store.change(editAndRemember, onProgress);
  }

  private chooseOneThatIsLeft(): void {
    const log = this.store.log.value;
    if (log.sessions.length > 0 && !sessionNamed(log, this.name.value)) this.choose(log.sessions[0].name);
  }

  /** A solve that is only added costs one step, however long the session is. */
  private statisticsOf(results: readonly number[]): Statistics {
    const known = this.statistics.results;
    if (known.some((result, at) => result !== results[at])) this.statistics = new Statistics();
    for (const result of results.slice(this.statistics.results.length)) this.statistics.add(result);
    return this.statistics;
  }

  /** The choice is a name, and another tab may rename that session or merge it into another. */
  private followRenaming(log: SolveLog, name: string): void {
    const successor = this.chosen?.name === name ? successorOf(log, this.chosen.id) : undefined;
    this.chosen = successor ?? sessionNamed(log, name);
    if (successor && successor.name !== name) untracked(() => this.choose(successor.name));
  }
}

function successorOf(log: SolveLog, id: number): Session | undefined {
  const action = log.undos.findLast(({ patch }) => patch.homes.some((home) => home.id === id))?.deed;
  const merged = action?.kind === 'merged' ? sessionNamed(log, action.into) : undefined;
  return log.sessions.find((session) => session.id === id) ?? merged;
}
