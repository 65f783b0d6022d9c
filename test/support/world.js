// A browser and its tabs, each with the whole application on fake ports.
import { App } from '../../src/app/app.ts';
import { apply, facelets, SOLVED } from '../../src/cube/cube.ts';
import { byCentres } from '../../src/cube/orientation.ts';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { contentsOf } from '../../src/practice/log/log.ts';
import { seededRandom } from '../../src/solve/random.ts';
import { movesBetween } from '../../src/timeline/recording.ts';
import { BASE, FakeProfile, FakeTab } from './fake-ports.ts';

const microtasks = () => new Promise(setImmediate);

export class Browser extends FakeProfile {
  opened = 0;

  constructor(stored = {}) {
    super();
    for (const [key, value] of Object.entries(stored)) this.local.set(key, JSON.stringify(value));
  }

  get solves() {
    return contentsOf(this.log).solves;
  }

  /** A tab on an address, with its screen loaded and every reply delivered. */
  async open(address = '', options) {
    const tab = new Tab(this, { seed: ++this.opened, ...options });
    await tab.visit(address);
    await tab.answer();
    return tab;
  }
}

export const openTab = (address, options) => new Browser().open(address, options);

class Tab extends FakeTab {
  constructor(browser, { frameMs = 16, seed, ports }) {
    super(browser, seededRandom(seed));
    Object.assign(this, { frameMs, overrides: ports });
    this.load();
  }

  load() {
    this.app = new App({ ...this.newPorts(), ...this.overrides });
    this.onAddress = (address, state) => this.app.openAddress(address, state);
  }

  get fragment() {
    return this.history[this.historyIndex].address.slice(BASE.length);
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
    await microtasks();
    this.pushEntry(BASE + address);
    await this.arrive(0);
  }

  /** The browser's Back is -1, and Forward is 1. */
  async go(steps) {
    await microtasks();
    await this.arrive(steps);
  }

  async arrive(steps) {
    this.traverse(steps);
    await new Promise((resolve) => this.app.navigation.withActivity(resolve));
  }

  unload() {
    this.hidden.value = true;
    for (const handler of this.leaveHandlers) handler();
  }

  async reload() {
    this.unload();
    this.load();
    await this.go(0);
  }

  close() {
    this.unload();
    this.browser.tabs.delete(this);
  }

  /** Closes this tab, and gives a new one on the same screen. */
  restart() {
    this.close();
    return this.browser.open(`#screen=${this.app.navigation.shown.value}`, {
      frameMs: this.frameMs,
      ports: this.overrides,
    });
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

  send(...types) {
    for (const type of types) this.app.input.send({ type });
  }

  /** A smart cube is connected that some moves have scrambled. */
  connect(moves = '') {
    this.app.smartCube.became(byCentres(apply(SOLVED, movesOf(moves))));
  }

  /** Turns of the smart cube's faces, reported a quarter at a time. */
  turnSmart(moves, gapMs = 100) {
    for (const move of movesOf(moves))
      for (let left = Math.abs(move.turns); left > 0; left--) {
        this.wait(gapMs);
        this.app.smartCube.turned({ move: { ...move, turns: Math.sign(move.turns) }, at: this.now });
      }
  }

  seek(index) {
    this.app.input.send({ type: 'seek', index });
  }
}
