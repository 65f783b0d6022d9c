// The application's ports as fakes, which the type checker holds to the real ones. Time passes, and workers answer,
// only when a test says so.
import { signal } from '@preact/signals-core';
import type { Address, HistoryState, Ports, SolverWorker, Storage, Tween } from '../../src/app/ports.ts';
import { answerAlternatives } from '../../src/app/services/alternatives-job.ts';
import { answerFind } from '../../src/app/services/find-job.ts';
import { solveAsAsked } from '../../src/app/services/solvers.ts';
import { failure } from '../../src/cube/result.ts';
import type { Archive, ArchiveEvents } from '../../src/practice/archive.ts';
import { EMPTY_LOG, type SolveLog } from '../../src/practice/log/log.ts';
import { type Job, runJob } from '../../src/solve/find/job.ts';
import { TableStore } from '../../src/solve/find/tables.ts';
import { randomMovesScramble } from '../../src/solve/random-turns.ts';
import type { Random } from '../../src/solve/random.ts';

const FINDER = {
  store: new TableStore(32 * 2 ** 20),
  runners: { local: (job: Job) => Promise.resolve(runJob(job)), threads: [] },
};

export const BASE = 'https://example.org/';

/** What tabs share. */
export class FakeProfile {
  local = new Map<string, string>();
  /** Local storage refuses to hold more characters than this. */
  quota = Infinity;
  log: SolveLog = EMPTY_LOG;
  /** What the database refuses. */
  refuses: ('read' | 'change')[] = [];
  tabs = new Set<FakeTab>();
}

/** One tab's side of the ports. Session storage and the history outlive a reload. */
export class FakeTab {
  now = 0;
  session = new Map<string, string>();
  history: { address: string; state?: HistoryState }[] = [];
  historyIndex = -1;
  tweens: Tween[] = [];
  said: string[] = [];
  awake = 0;
  clipboard = '';
  sounds: string[] = [];
  workersEnded = 0;
  /** Workers' replies that have not been delivered. */
  replies: (() => void)[] = [];
  timers = new Set<{ callback: () => void; due: number }>();
  watchers: ((key: string) => void)[] = [];
  leaveHandlers: (() => void)[] = [];
  hidden = signal(false);
  onAddress: (address: string, state?: HistoryState) => void = () => undefined;

  constructor(
    readonly browser: FakeProfile,
    readonly random: Random,
  ) {
    browser.tabs.add(this);
  }

  /** For a page that is being loaded: nothing of the last one runs any more. */
  newPorts(): Ports {
    Object.assign(this, { timers: new Set(), watchers: [], replies: [], leaveHandlers: [], awake: 0 });
    this.hidden = signal(false);
    const { timers } = this;
    const later = (callback: () => void, ms: number) => {
      const timer = { callback, due: this.now + ms };
      timers.add(timer);
      return () => void timers.delete(timer);
    };
    return {
      time: { now: () => this.now, date: () => 1.8e12 + this.now, later },
      random: this.random,
      animator: (tween) => (this.tweens.push(tween), later(tween.onDone, tween.ms)),
      device: {
        locales: ['en'],
        prefersDark: signal(false),
        reducedMotion: signal(false),
        isTouchOnly: signal(false),
        hidden: this.hidden,
      },
      address: this.address(),
      storage: this.sharedStorage(),
      privateStorage: {
        get: (key) => this.session.get(key) ?? null,
        set: (key, text) => void this.session.set(key, text),
        onWriteElsewhere: () => undefined,
      },
      speech: { say: (words) => void this.said.push(words), stop: () => undefined },
      loadLanguage: async () => undefined,
      newWorker: () => this.worker(),
      openArchive: async (events) => this.archive(events),
      openScanner: async () => ({
        openCamera: async () => failure('missing'),
        findInPhoto: async () => failure('not-a-picture'),
        readCube: () => Promise.reject(new Error('This scanner has found no faces')),
      }),
      makeFilm: async () => failure('no-webgl'),
      playSound: (sound) => void this.sounds.push(sound),
      keepAwake: () => (this.awake++, () => this.awake--),
      writeClipboard: async (text) => void (this.clipboard = text),
      guardLeaving: (_, onLeave) => void this.leaveHandlers.push(onLeave),
      reload: () => undefined,
    };
  }

  pushEntry(address: string, state?: HistoryState): void {
    this.history = [...this.history.slice(0, ++this.historyIndex), { address, state }];
  }

  /** Goes back or forward, or with 0 tells the page where it is. */
  traverse(steps: number): void {
    const entry = this.history[this.historyIndex + steps];
    if (!entry) throw new RangeError('That would leave the site');
    this.historyIndex += steps;
    this.onAddress(entry.address, entry.state);
  }

  private address(): Address {
    return {
      base: BASE,
      push: (fragment, state) => this.pushEntry(BASE + fragment, state),
      replace: (fragment, state) =>
        void (this.history[this.historyIndex] = { address: BASE + fragment, state }),
      back: () => queueMicrotask(() => this.traverse(-1)),
    };
  }

  private sharedStorage(): Storage {
    const { browser } = this;
    return {
      get: (key) => browser.local.get(key) ?? null,
      set: (key, text) => {
        const size = [...new Map(browser.local).set(key, text).values()].reduce(
          (sum, each) => sum + each.length,
          0,
        );
        if (size > browser.quota) throw new DOMException('Full', 'QuotaExceededError');
        browser.local.set(key, text);
        this.tellOtherTabs(key);
      },
      onWriteElsewhere: (key, callback) =>
        void this.watchers.push((written) => written === key && callback()),
    };
  }

  private tellOtherTabs(key: string): void {
    for (const tab of this.browser.tabs) if (tab !== this) tab.watchers.forEach((watcher) => watcher(key));
  }

  private archive({ onChangeElsewhere }: ArchiveEvents): Archive {
    const { browser } = this;
    const ask = (kind: 'read' | 'change') => {
      if (browser.refuses.includes(kind)) throw new Error('Refused');
      return browser.log;
    };
    this.watchers.push((written) => written === 'database' && onChangeElsewhere());
    return {
      read: async () => ask('read'),
      change: async (edit) => {
        browser.log = edit(ask('change'));
        this.tellOtherTabs('database');
        return browser.log;
      },
    };
  }

  /** As with a real one, what was asked before `cancel` is never answered. */
  private worker(): SolverWorker {
    const own = new Set<() => void>();
    const reply = <Reply>(work: () => Reply) =>
      new Promise<Reply>((resolve) => {
        const deliver = () => resolve(work());
        own.add(deliver);
        this.replies.push(deliver);
      });
    // A clock that ticks when it is read makes a timed search short and repeatable.
    const clock =
      (time = 0, ticks = 0) =>
      () =>
        (ticks += time / 8);
    return {
      scramble: () => reply(() => randomMovesScramble(this.random)),
      solve: (problem, request) => reply(() => solveAsAsked(problem, request, clock(request.time))),
      // A timed search by two phases stands in for the proof, which takes too long here.
      prove: (cube, onProgress) =>
        reply(() => {
          const request = { method: 'two-phase', time: 1000 } as const;
          const answer = solveAsAsked({ cube }, request, clock(1000), (best) =>
            onProgress({ best, fewest: 12 }),
          );
          if (!answer.ok) throw new RangeError(answer.error.code);
          // A real proof would take minutes, so the best of a second's search stands in for it.
          return { ...answer.value, shortest: true };
        }),
      find: async (request, onProgress) => {
        await reply(() => undefined);
        return answerFind(request, FINDER, { onProgress });
      },
      alternatives: (request) => reply(() => answerAlternatives(request, FINDER.store, clock(100))),
      stopFinding: () => Promise.resolve(),
      cancel: () => {
        this.workersEnded++;
        this.replies = this.replies.filter((deliver) => !own.has(deliver));
      },
    };
  }
}
