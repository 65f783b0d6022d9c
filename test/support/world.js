// The application's ports as fakes. Time passes, and workers answer, only when a test says so.
import { signal } from '@preact/signals-core';
import { App } from '../../src/app/app.ts';
import { solveAsAsked } from '../../src/app/services/solvers.ts';
import { facelets } from '../../src/cube/cube.ts';
import { format } from '../../src/notation/format.ts';
import { contentsOf, EMPTY_LOG } from '../../src/practice/log/log.ts';
import { randomMovesScramble } from '../../src/solve/random-turns.ts';
import { seededRandom } from '../../src/solve/random.ts';
import { movesBetween } from '../../src/timeline/recording.ts';

const microtasks = () => new Promise(setImmediate);

/** What tabs share. */
export class Browser {
  local = new Map();
  book = EMPTY_LOG;
  /** What the database refuses: `read`, `change` or both. */
  refuses = [];
  tabs = new Set();

  get solves() {
    return contentsOf(this.book).solves;
  }

  constructor(stored = {}) {
    for (const [key, value] of Object.entries(stored)) this.local.set(key, JSON.stringify(value));
  }

  /** A tab on an address, with its screen loaded and every reply delivered. */
  async open(address = '', options) {
    const tab = new Tab(this, options);
    await tab.visit(address);
    await tab.answer();
    return tab;
  }
}

export const openTab = (address, options) => new Browser().open(address, options);

class Tab {
  now = 0;
  session = new Map();
  /** Workers' replies that have not been delivered. */
  replies = [];
  tweens = [];
  said = [];
  awake = 0;
  clipboard = '';

  constructor(browser, { frameMs = 16, seed = 1, ports } = {}) {
    Object.assign(this, { browser, frameMs, overrides: ports, random: seededRandom(seed) });
    browser.tabs.add(this);
    this.start();
  }

  start() {
    this.timers = new Set();
    this.watchers = [];
    this.replies = [];
    this.hidden = signal(false);
    this.app = new App({ ...this.ports(), ...this.overrides });
  }

  ports() {
    const later = (callback, ms) => {
      const timer = { callback, due: this.now + ms };
      this.timers.add(timer);
      return () => this.timers.delete(timer);
    };
    const { local, tabs } = this.browser;
    const onWriteElsewhere = (key, callback) =>
      this.watchers.push((written) => written === key && callback());
    const setShared = (key, text) => {
      local.set(key, text);
      for (const tab of tabs) if (tab !== this) tab.watchers.forEach((watcher) => watcher(key));
    };
    return {
      time: { now: () => this.now, date: () => 1.8e12 + this.now, later },
      random: this.random,
      animator: (tween) => (this.tweens.push(tween), later(tween.onDone, tween.ms)),
      device: {
        locales: ['en'],
        prefersDark: signal(false),
        reducedMotion: signal(false),
        hidden: this.hidden,
      },
      address: {
        base: 'https://example.org/',
        push: (fragment) => (this.fragment = fragment),
        replace: (fragment) => (this.fragment = fragment),
      },
      storage: { get: (key) => local.get(key) ?? null, set: setShared, onWriteElsewhere },
      privateStorage: {
        get: (key) => this.session.get(key) ?? null,
        set: (key, text) => this.session.set(key, text),
        onWriteElsewhere: () => undefined,
      },
      speech: { say: (words) => this.said.push(words), stop: () => undefined },
      loadLanguage: async () => undefined,
      newWorker: () => this.worker(),
      openArchive: async (events) => this.archive(events),
      keepAwake: () => (this.awake++, () => this.awake--),
      writeClipboard: async (text) => void (this.clipboard = text),
      guardLeaving: () => undefined,
      reload: () => undefined,
    };
  }

  archive({ onChangeElsewhere }) {
    const { browser } = this;
    const ask = (kind) => {
      if (browser.refuses.includes(kind)) throw new Error('Refused');
      return browser.book;
    };
    this.watchers.push((written) => written === 'database' && onChangeElsewhere());
    return {
      read: async () => ask('read'),
      change: async (edit) => {
        browser.book = edit(ask('change'));
        for (const tab of browser.tabs)
          if (tab !== this) tab.watchers.forEach((watcher) => watcher('database'));
        return browser.book;
      },
    };
  }

  /** Unlike a real one it answers even after `cancel`, as if the reply had been on its way. */
  worker() {
    const reply = (work) => new Promise((resolve) => this.replies.push(() => resolve(work())));
    const solve = (problem, request, onFound) => {
      // A clock that ticks when it is read makes a timed search short and repeatable.
      let ticks = 0;
      return solveAsAsked(problem, request, () => (request.time ? (ticks += request.time / 8) : 0), onFound);
    };
    return {
      scramble: () => reply(() => randomMovesScramble(this.random)),
      solve: (...values) => reply(() => solve(...values)),
      // A timed search by two phases stands in for the proof, which takes too long here.
      prove: (cube, onProgress) =>
        reply(
          () =>
            solve({ cube }, { method: 'two-phase', time: 1000 }, (best) => onProgress({ best, fewest: 12 }))
              .value,
        ),
      cancel: () => undefined,
    };
  }

  get game() {
    return this.app.input.game;
  }

  get screen() {
    const { screens, shown } = this.app.navigation;
    return screens[shown.value].part.value;
  }

  get shown() {
    return facelets(this.game.queue.shown.value);
  }

  get cube() {
    return facelets(this.game.moment.value.cube);
  }

  /** Every move on the timeline, with a bar at the cursor. */
  get moves() {
    const { recording, cursor } = this.game.timeline.value;
    return `${format(movesBetween(recording, 0, cursor))}|${format(movesBetween(recording, cursor))}`;
  }

  async visit(address) {
    this.app.openAddress(`https://example.org/${address}`);
    await new Promise((resolve) => this.app.navigation.withActivity(resolve));
  }

  async reload() {
    const screen = this.app.navigation.shown.value;
    this.hidden.value = true;
    this.start();
    await this.visit(`#screen=${screen}`);
  }

  /** Delivers one reply, or all of them and those that follow from them. */
  async answer(index) {
    await microtasks();
    do {
      this.replies.splice(index ?? 0, 1)[0]?.();
      await microtasks();
    } while (index === undefined && this.replies.length > 0);
  }

  wait(ms) {
    for (const end = this.now + ms; this.now < end;) {
      this.now += this.frameMs;
      for (const timer of Array.from(this.timers))
        if (timer.due <= this.now && this.timers.delete(timer)) timer.callback();
    }
  }

  /** Waits for the turns to end, and gives the time that took. */
  rest() {
    const start = this.now;
    while (this.game.queue.turning.value) this.wait(1);
    return this.now - start;
  }

  press(key, more) {
    const press = {
      key,
      code: `Key${key.toUpperCase()}`,
      shiftKey: /^[A-Z]$/.test(key),
      at: this.now,
      ...more,
    };
    return this.app.input.keyDown(press);
  }

  release(key) {
    this.app.input.keyUp({ key, code: `Key${key.toUpperCase()}`, at: this.now });
  }

  keys(text) {
    for (const key of text) this.press(key);
  }

  type(line) {
    this.app.typing.edit(line);
    this.app.typing.enter();
  }

  perform(...actions) {
    for (const action of actions) this.app.input.perform(action);
  }

  seek(index) {
    this.app.input.send({ type: 'seek', index });
  }
}
