// Mixed actions at the whole application. The model is each screen's moves as text, and cubing.js turns them.
import { expect, test } from 'vitest';
import { movesLeft } from '../../../src/app/guide/plan.ts';
import { facelets } from '../../../src/cube/cube.ts';
import { format } from '../../../src/notation/format.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { pick, seededRandom } from '../../../src/solve/random.ts';
import { movesBetween } from '../../../src/timeline/recording.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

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

  guideOf(name) {
    return this.tab.app.navigation.screens[name].part.value?.activity.value.guide;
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
      this.model[name] = this.model[this.name];
      this.tab.app.handOver(name);
    },
    followOn: () => {
      const { activity } = this.tab.screen;
      const move = activity.value.instruction?.value?.move;
      activity.value.next?.();
      if (move) this.made(format([move]));
    },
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
    const place = this.guideOf(name)?.place.value;
    if (place) expect(this.oracle(`${this.model[name]} ${format(movesLeft(place))}`)).toMatch(SOLVED);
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
