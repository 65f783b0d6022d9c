// Mixed actions at the whole application. The model is each screen's moves as text, and cubing.js turns them.
import { expect, test } from 'vitest';

import { facelets } from '../../../src/cube/cube.ts';
import { invert } from '../../../src/cube/move.ts';
import { format } from '../../../src/notation/format.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { DNF } from '../../../src/practice/solve.ts';
import { pick, seededRandom } from '../../../src/solve/random.ts';
import { movesBetween } from '../../../src/timeline/recording.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { Browser, openTab } from '../../support/world.js';

const SOLVED = /^((.)\2{8}){6}$/;
const LINES = ['R', "U'", 'F2', "R U R' U'", 'M2 x', '(R U)3 // pairs', "R R'", 'Rw D'];
const KEYS = { r: 'R', u: 'U', F: "F'", "l'": "L'", d2: 'D2', y: 'y', m: 'M' };
const ADDRESSES = {
  play: 'screen=play',
  solve: 'screen=solve',
  learn: 'screen=learn',
  practice: 'screen=practice&mode=screen',
};

function madeIn({ timeline }) {
  const { recording, cursor } = timeline.value;
  return format([...recording.setup, ...movesBetween(recording, 0, cursor)]);
}

class Run {
  model = { play: '', solve: '', learn: '', practice: '' };
  /** For a screen whose scramble is on its way: the moves that have been made since. */
  afterScramble = {};
  seen = new Set();
  answers = new Map();

  constructor(tab, random) {
    Object.assign(this, { tab, random });
  }

  get name() {
    return this.tab.app.navigation.shown.value;
  }

  oracle(moves) {
    if (!this.answers.has(moves)) this.answers.set(moves, oracleFacelets(moves));
    return this.answers.get(moves);
  }

  gameOf(name) {
    return this.tab.app.navigation.screens[name].part.value?.activity.value.game;
  }

  followerOf(name) {
    const activity = this.tab.app.navigation.screens[name].part.value?.activity.value;
    return activity?.guide && activity;
  }

  made(moves) {
    if (this.name in this.afterScramble) this.afterScramble[this.name] += ` ${moves}`;
    else this.model[this.name] += ` ${moves}`;
  }

  /** For an action that goes to a cube that the history already holds, or that the model cannot foresee. */
  travelled() {
    this.model[this.name] = madeIn(this.tab.game);
  }

  turns = {
    key: () => {
      const keys = pick(Object.keys(KEYS), this.random);
      this.tab.keys(keys);
      this.made(KEYS[keys]);
    },
    line: () => {
      const line = pick(LINES, this.random);
      this.tab.type(line);
      this.made(`${line}\n`);
    },
    drag: () => {
      const text = pick(['R', "U'", 'E2'], this.random);
      const [move] = movesOf(text);
      const arrow = this.tab.screen.activity.value.overlay?.value?.arrow;
      // Under the tutor's arrow, a drag takes every layer that the arrow is drawn for.
      if (this.name === 'learn' && arrow?.axis === move.axis) return;
      this.tab.app.input.send({ type: 'hold', partMove: { ...move, turns: 0.4 } });
      this.tab.app.input.turn(move, 'drag');
      this.made(text);
    },
    mistake: () => this.tab.type('R K'),
    wait: () => this.tab.wait(this.random(400)),
    lateReply: () => this.tab.answer(this.random(this.tab.replies.length || 1)),
    screen: () => this.tab.visit(`#${pick(Object.values(ADDRESSES), this.random)}`),
  };

  others = {
    scramble: () => {
      const before = this.tab.game.timeline.value.recording;
      this.tab.perform('scramble');
      if (this.tab.game.waiting || this.tab.game.timeline.value.recording !== before)
        this.afterScramble[this.name] = '';
    },
    reset: () => {
      this.tab.perform('reset');
      this.model[this.name] = '';
    },
    undoOrRedo: () => {
      this.tab.perform(pick(['undo', 'undo', 'redo'], this.random));
      this.travelled();
    },
    seek: () => {
      const { recording } = this.tab.game.timeline.value;
      const index = this.random(recording.length + 1);
      this.tab.seek(index);
      this.model[this.name] = format([...recording.setup, ...movesBetween(recording, 0, index)]);
    },
    undoBringsBack: () => {
      const before = this.tab.moves;
      const isAtTheEnd = before.endsWith('|');
      this.tab.keys('b');
      this.tab.perform('undo');
      expect(this.tab.moves).toBe(isAtTheEnd ? `${before}B` : before);
      if (!isAtTheEnd) this.seen.add('branch');
    },
    solveByHand: () => {
      const wayBack = `(${this.model[this.name]}\n)'`;
      this.tab.type(wayBack);
      this.model[this.name] = '';
      this.tab.wait(this.random(2) * 3000);
    },
    link: async () => {
      const name = pick(['play', 'solve', 'learn'], this.random);
      if (name in this.afterScramble) return;
      await this.tab.visit(`#screen=${name}&setup=F_D2&alg=R_U_L-&at=2&scheme=boj`);
      this.model[name] = 'F D2 R U';
    },
    handOver: () => {
      const name = pick(['solve', 'learn'], this.random);
      if (name in this.afterScramble) return;
      this.model[name] =
        `${this.model[this.name]} ${format(invert(this.followerOf(this.name)?.screen.stray.value ?? []))}`;
      this.tab.app.handOver(name);
    },
    followOn: () => {
      const { activity } = this.tab.screen;
      const move = activity.value.instruction?.value?.pause ? undefined : activity.value.movesLeft?.value[0];
      if (activity.value.hasSteps) this.tab.send('next');
      if (move) this.made(format([move]));
    },
    confirmStray: () => this.followerOf(this.name)?.screen.confirmStray(),
    findShorter: () => this.tab.screen.activity.value.findShorter?.(),
    reload: async () => {
      await this.tab.answer();
      this.check();
      const { name } = this;
      await this.tab.reload();
      for (const address of [...Object.values(ADDRESSES), ADDRESSES[name]])
        await this.tab.visit(`#${address}`);
    },
  };

  async step() {
    // While a scramble is on its way the model can foresee only turns.
    const actions = this.tab.game.waiting || this.random(5) < 3 ? this.turns : this.others;
    await pick(Object.values(actions), this.random)();
    this.check();
  }

  check() {
    for (const name of Object.keys(this.model)) {
      const game = this.gameOf(name);
      if (game.waiting) this.seen.add('waiting');
      if (name in this.afterScramble && !game.waiting) {
        this.model[name] = `${format(game.timeline.value.recording.setup)} ${this.afterScramble[name]}`;
        delete this.afterScramble[name];
      }
      const cube = this.oracle(this.model[name]);
      expect(facelets(game.moment.value.cube)).toBe(cube);
      if (!game.queue.turning.value) expect(facelets(game.queue.shown.value)).toBe(cube);
      this.checkMessages(name, game);
    }
  }

  checkMessages(name, game) {
    const follower = this.followerOf(name);
    const place = follower?.guide.place.value;
    if (place)
      expect(
        this.oracle(
          `${this.model[name]} ${format([...invert(follower.screen.stray.value), ...follower.guide.movesLeft.value])}`,
        ),
      ).toMatch(SOLVED);
    if (place?.done > 0) this.seen.add('solution');
    if (!game.ending.value) return;
    expect(facelets(game.queue.shown.value)).toMatch(SOLVED);
    this.seen.add(game.ending.value);
  }
}

test.each([1, 2, 3, 4])('1,000 mixed actions lose no move and say nothing untrue (seed %i)', async (seed) => {
  const tab = await openTab('#screen=solve&alg=', { seed });
  for (const address of ['screen=learn&alg=', ADDRESSES.practice, ADDRESSES.play])
    await tab.visit(`#${address}`);
  const run = new Run(tab, seededRandom(seed));
  for (let count = 0; count < 1000; count++) await run.step();
  expect([...run.seen]).toEqual(expect.arrayContaining(['branch', 'congratulation', 'solution', 'waiting']));
});

const PAGES = [
  'play',
  'solve',
  'learn',
  'studio',
  'practice',
  'practice&page=history',
  'practice&page=drills',
];

const textOf = ({ recording }) => format([...recording.setup, ...movesBetween(recording)]);

/** What a screen has open, the present last. In Play that takes in what Undo reaches. */
const WORK_OF = {
  play: ({ game }) => [...game.history.value.past, game.timeline.value].map(textOf),
  studio: ({ screen }) => [screen.work.alg],
};

/** Two tabs of one browser. Work is only added to or replaced, so each text must still begin one that can be opened. */
class TwoTabs {
  written = { play: new Set(), studio: new Set() };
  solves = [];
  tries = 0;
  seen = new Set();

  constructor(browser, tabs, random) {
    Object.assign(this, { browser, tabs, random });
  }

  async edit(tab, change) {
    const name = pick(['play', 'studio'], this.random);
    await tab.visit(`#screen=${name}`);
    await change(name);
    this.written[name].add(WORK_OF[name](tab).at(-1));
  }

  async startClock(tab) {
    await tab.visit('#screen=practice&mode=real');
    await tab.answer();
    const { scramble } = tab.screen.timer.scrambles.state.value;
    const ms = 1000 + 10 * this.solves.length;
    tab.wait(500);
    tab.press(' ');
    tab.wait(300);
    tab.release(' ');
    tab.wait(ms);
    return { scramble, ms };
  }

  leaving = {
    reload: (tab) => tab.reload(),
    restart: async (tab) => {
      this.tabs[this.tabs.indexOf(tab)] = await tab.restart();
      await this.checkWork();
    },
    visit: (tab) => tab.visit(`#screen=${pick(PAGES.slice(0, 4), this.random)}`),
  };

  actions = {
    ...this.leaving,
    page: (tab) => tab.visit(`#screen=${pick(PAGES, this.random)}`),
    sheet: (tab) => tab.perform('help'),
    backOrForward: async (tab) => {
      const steps = pick([-1, -1, 1], this.random);
      if (tab.history[tab.historyIndex + steps]) await tab.go(steps);
    },
    wait: (tab) => tab.wait(this.random(400)),
    turn: (tab) => this.edit(tab, () => tab.keys(pick(['ru', 'fd', 'lb'], this.random))),
    link: (tab) =>
      this.edit(tab, (name) => {
        const moves = Array.from({ length: 4 }, () => pick(['R2_U-', 'F-_D2', 'L2_B-', 'M_E'], this.random));
        return tab.visit(`#screen=${name}&alg=${moves.join('_')}`);
      }),
    reset: (tab) => this.edit(tab, () => tab.perform('reset')),
    bringBack: (tab) =>
      this.edit(tab, (name) => {
        const entries = tab.screen.saved.listEarlier();
        if (entries.length === 0) return;
        tab.app.bringBack(pick(entries, this.random));
        this.seen.add(`earlier in ${name}`);
      }),
    solve: async (tab) => {
      this.solves.push({ ...(await this.startClock(tab)), penalty: 0 });
      tab.press('j');
      tab.release('j');
      if (this.random(3) === 0) await tab.reload();
    },
    leaveSolve: async (tab) => {
      this.solves.push({ ...(await this.startClock(tab)), penalty: DNF });
      await pick(Object.values(this.leaving), this.random)(tab);
      this.seen.add('left solve');
    },
    drill: async (tab) => {
      await tab.visit('#screen=practice&page=drills');
      await tab.answer();
      tab.send('next');
      tab.type(format(invert(tab.game.timeline.value.recording.setup)));
      expect(tab.screen.drill.results.verdict.value.result.right).toBe(true);
      this.tries++;
      this.seen.add('drill');
    },
  };

  async step() {
    await pick(Object.values(this.actions), this.random)(pick(this.tabs, this.random));
    for (const tab of this.tabs) {
      await tab.answer();
      expect(tab.fragment).toBe(tab.app.navigation.address.value);
      expect(tab.history[tab.historyIndex].state.hasSheet).toBe(tab.app.messages.sheet.value !== undefined);
      expect(tab.app.messages.banners.value).toEqual([]);
    }
    const stored = this.browser.solves.map(({ scramble, ms, penalty }) => ({ scramble, ms, penalty }));
    expect(stored.toSorted((a, b) => a.ms - b.ms)).toEqual(this.solves);
    expect(this.browser.log.drills.reduce((sum, { tries }) => sum + tries, 0)).toBe(this.tries);
  }

  /** It looks in a copy of the browser, so that looking changes nothing. */
  async checkWork() {
    for (const tab of this.tabs) tab.wait(300);
    const copy = Object.assign(new Browser(), { local: new Map(this.browser.local), opened: 1e6 });
    for (const [name, texts] of Object.entries(this.written)) {
      const tab = await copy.open(`#screen=${name}`);
      const found = WORK_OF[name](tab);
      for (const entry of tab.screen.saved.listEarlier()) {
        tab.app.bringBack(entry);
        found.push(...WORK_OF[name](tab));
      }
      expect([...texts].filter((text) => !found.some((each) => each.startsWith(text)))).toEqual([]);
    }
  }
}

test.each([1, 2, 3, 20])('two tabs and their restarts lose no work, solve or try (seed %i)', async (seed) => {
  const browser = new Browser();
  const tabs = [await browser.open('', { frameMs: 10 }), await browser.open('', { frameMs: 10 })];
  const run = new TwoTabs(browser, tabs, seededRandom(seed));
  for (let count = 0; count < 250; count++) await run.step();
  await run.checkWork();
  expect(run.seen).toEqual(new Set(['drill', 'earlier in play', 'earlier in studio', 'left solve']));
});
