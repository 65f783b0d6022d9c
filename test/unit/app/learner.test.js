// A learner with a cube of their own, which cubing.js turns, does only what the tutor's words say.
import { expect, test } from 'vitest';
import { movesLeft } from '../../../src/app/follow/plan.ts';
import { simplify } from '../../../src/cube/move.ts';
import { format } from '../../../src/notation/format.ts';
import { stagesIn } from '../../../src/methods/methods.ts';
import { randomMovesScramble } from '../../../src/solve/random-turns.ts';
import { pick, seededRandom } from '../../../src/solve/random.ts';
import { instructionFor } from '../../../src/text/instruction.ts';
import { Person } from '../../support/person.js';
import { hasFinished } from '../../support/stages.js';
import { openTab } from '../../support/world.js';

const CUBES = Number(process.env.LEARNER_CUBES ?? 50);
const SLIPS = ['R', "R'", 'U', "U'", 'F', "L'", 'D', 'B2', 'M', 'y', 'x'];

class Learner {
  seen = new Set();

  constructor(tab, random) {
    Object.assign(this, { tab, random });
  }

  get tutor() {
    return this.tab.screen.tutor;
  }

  get place() {
    return format(simplify(movesLeft(this.tutor.guide.place.value)));
  }

  async slip() {
    const move = pick(SLIPS, this.random);
    this.tab.type(move);
    this.person.turn(move);
    await this.tab.answer();
    this.seen.add(this.tutor.guide.slip.value ? 'way back' : 'harmless');
  }

  async slipAndUndo() {
    const before = this.place;
    this.tab.type(pick(SLIPS, this.random));
    if (this.random(2)) await this.tab.answer();
    if (this.tutor.guide.slip.value && this.random(4) === 0) await this.reload();
    if (this.tutor.guide.slip.value && this.random(2)) this.tutor.takeBack();
    else this.tab.perform('undo');
    expect(this.place).toBe(before);
  }

  async leave() {
    const before = this.place;
    await this.tab.visit('#screen=play');
    await this.tab.visit('#screen=learn');
    expect(this.place).toBe(before);
  }

  async reload() {
    const before = instructionFor(this.tutor.instruction.value, 'en');
    await this.tab.reload();
    this.seen.add('reload');
    expect(instructionFor(this.tutor.instruction.value, 'en')).toEqual(before);
  }

  async wander() {
    const luck = this.random(200);
    if (!this.tutor.guide.place.value) return luck < 10 ? this.slip() : undefined;
    if (luck < 2) await this.slip();
    else if (luck < 5) await this.slipAndUndo();
    else if (luck < 7) await this.leave();
    else if (luck < 8) await this.reload();
  }

  async solve(method) {
    const scramble = format(randomMovesScramble(this.random));
    this.person = new Person(scramble);
    await this.tab.visit(`#screen=learn&method=${method}&setup=${encodeURIComponent(scramble)}`);
    await this.tab.answer();
    expect(this.tutor.pause.value).toBe('hold');
    let work = 0;
    for (let instruction; (instruction = this.tutor.instruction.value);) {
      if (instruction.pause === 'check') this.check();
      else this.person.obey(instructionFor(instruction, 'en').join(' '));
      this.tab.send('next');
      if (this.tab.replies.length > 0) await this.tab.answer();
      if (this.tutor.instruction.value) await this.wander();
      if (this.tutor.progress.current.value?.done !== 0) continue;
      if (this.tutor.progress.work.value < work) this.seen.add(`lost work on ${scramble}`);
      work = this.tutor.progress.work.value;
    }
    expect([scramble, this.person.hasSolved]).toEqual([scramble, true]);
    this.seen.add(`ends on ${this.person.colours[31]}`);
  }

  check() {
    const stage = this.tutor.pause.value;
    expect([this.person.facelets, hasFinished(stage, this.person.facelets)]).toEqual([this.tab.cube, true]);
    this.seen.add(stage);
  }
}

test.each(['beginner', 'cfop'])(
  `${CUBES} cubes are finished by %s, and no finished work is lost`,
  async (method) => {
    const random = seededRandom(14);
    const seen = new Set();
    for (let round = 0; round < CUBES; round++) {
      const learner = new Learner(await openTab('#screen=learn', { seed: round }), random);
      for (const stage of ['oll', 'pll']) learner.tab.screen.course.setTwoLooks(stage, random(2) === 0);
      await learner.solve(method);
      learner.seen.forEach((what) => seen.add(what));
    }
    expect(seen).toEqual(
      new Set([...stagesIn(method).slice(0, -1), 'way back', 'harmless', 'reload', 'ends on W']),
    );
  },
);
