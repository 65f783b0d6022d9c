import { describe, expect, test } from 'vitest';
import { movesLeft } from '../../../src/app/follow/plan.ts';
import { slipsAt } from '../../../src/app/follow/slips.ts';
import { lessonOn } from '../../../src/app/learn/tutor/pointing.ts';
import { facelets } from '../../../src/cube/cube.ts';
import { caseOf } from '../../../src/methods/cases.ts';
import { format } from '../../../src/notation/format.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { instructionFor } from '../../../src/text/instruction.ts';
import { cases } from '../../support/cubes.js';
import { inColours, oracleFacelets, oracleSolves } from '../../support/oracle.js';
import { Person } from '../../support/person.js';
import { hasFinished } from '../../support/stages.js';
import { Browser, openTab } from '../../support/world.js';

const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
const learning = (moves, method = 'beginner') =>
  `#screen=learn&method=${method}&setup=${encodeURIComponent(moves)}`;
const left = (tab) => format(movesLeft(tab.screen.tutor.guide.place.value));
const words = ({ instruction }) => instructionFor(instruction.value, 'en')[0];

async function typeUntilDone(tab, tutor) {
  for (let step; (step = tutor.progress.current.value); await tab.answer()) tab.type(format(step.left));
}

describe('the tutor', () => {
  test.each(['beginner', 'cfop'])(
    'typing each step of a %s lesson ends in the congratulation',
    async (method) => {
      const tab = await openTab(learning(SCRAMBLE, method));
      await typeUntilDone(tab, tab.screen.tutor);
      tab.rest();
      expect([oracleSolves(`${SCRAMBLE} ${tab.moves.slice(0, -1)}`), tab.game.ending.value]).toEqual([
        true,
        'congratulation',
      ]);
    },
  );

  test('a learner inside an algorithm is shown the way back to it, through another screen and a reload', async () => {
    const tab = await openTab('#screen=learn&scheme=wca&setup=z2_R2_U_R_U_R-_U-_R-_U-_R-_U_R-');
    tab.type("R U' R U R");
    const before = left(tab);
    expect(before.split(' ')).toHaveLength(6);
    tab.type("U' F");
    await tab.visit('');
    await tab.visit('#screen=learn');
    await tab.reload();
    await tab.answer();
    const { tutor } = tab.screen;
    expect([format(tutor.movesLeft.value), tutor.progress.stage.value]).toEqual(["F' U", 'top-edges']);
    tab.keys('  ');
    expect(left(tab)).toBe(before);
  });

  test('a new plan is made after a slip only when it is asked for', async () => {
    const tab = await openTab(learning("z2 R U R' U R U2 R'"));
    tab.type('R');
    await tab.answer();
    expect(tab.screen.tutor.guide.place.value).toBeUndefined();
    tab.screen.tutor.planAgain();
    await tab.answer();
    expect(oracleSolves(`z2 R U R' U R U2 R' R ${left(tab)}`)).toBe(true);
  });

  test('every lesson starts with the hold, and a change of grip is said in colours', async () => {
    const tab = await openTab(learning(SCRAMBLE));
    const { tutor } = tab.screen;
    expect(words(tutor)).toBe('Hold your cube with white on top and green facing you.');
    tab.send('next');
    expect(words(tutor)).toBe('Turn the whole cube: yellow on top, blue facing you.');
    tab.send('back');
    expect(tutor.pause.value).toBe('hold');
    await tab.visit(learning("z2 R U R'"));
    await tab.answer();
    expect(words(tutor)).toBe('Hold your cube with yellow on top and green facing you.');
  });

  test('a drag along the arrow of a rotation turns the whole cube', async () => {
    const tab = await openTab(`${learning(SCRAMBLE)}&mode=screen`);
    tab.send('next');
    tab.app.input.send({ type: 'hold', partMove: { ...movesOf('M')[0], turns: 0.5 } });
    expect(tab.game.queue.partMove.value.layers).toBe(0b111);
    tab.app.input.turn(movesOf("M2'")[0], 'drag');
    expect(tab.cube).toBe(oracleFacelets(`${SCRAMBLE} x2`));
  });

  test('a harmless turn keeps the hints and the piece, and finishing the piece ends them', async () => {
    const tab = await openTab(learning("z2 L U L' U2 R U' R' U B U B'"));
    const { tutor } = tab.screen;
    const piece = () => {
      const { cube, pieces } = tutor.progress.current.value.lesson;
      return cube[pieces[0][0]];
    };
    const first = piece();
    tutor.hints.toggleTrying();
    tutor.hints.ask();
    tutor.hints.ask();
    for (const move of ['U', 'U', 'y', 'U']) {
      tab.type(move);
      await tab.answer();
      expect([tutor.told.value, piece(), tutor.guide.slip.value]).toEqual([2, first, undefined]);
    }
    await tab.reload();
    expect(tab.screen.tutor.told.value).toBe(2);
    tab.type(format(tab.screen.tutor.movesLeft.value));
    expect(tab.screen.tutor.told.value).toBe(0);
  });

  test('an algorithm that the tutor does not know is judged by where it ends', async () => {
    const theirs = "M2 U M U2 M' U M2".split(' ');
    const tab = await openTab(learning(`z2 U (${theirs.join(' ')})'`));
    for (const move of [...theirs, "U'"]) {
      tab.type(move);
      await tab.answer();
      expect(tab.screen.tutor.progress.stage.value).toMatch(/^top-(edges|corners)$/);
    }
    tab.rest();
    expect([tab.screen.tutor.guide.slip.value, tab.game.ending.value]).toEqual([undefined, 'congratulation']);
  });

  test('the first layer is white, or the chosen colour, unless another is further along', async () => {
    const tab = await openTab('#screen=learn');
    const firstColour = async (moves) => {
      await tab.visit(learning(moves));
      await tab.answer();
      return inColours(oracleFacelets(`${moves} ${left(tab)}`), 'WRGYOB')[31];
    };
    expect([await firstColour(SCRAMBLE), await firstColour("R U R'")]).toEqual(['W', 'Y']);
    tab.screen.course.setFirstColour('B');
    expect(await firstColour(SCRAMBLE)).toBe('B');
  });

  test('two looks, or an own algorithm, take over only between steps', async () => {
    const dot = "z2 (R U2 R2 F R F' U2 R' F R F')'";
    const tab = await openTab(learning(dot, 'cfop'));
    const { tutor, course } = tab.screen;
    tab.keys('  ');
    const before = left(tab);
    course.setTwoLooks('oll', true);
    await tab.answer();
    expect(left(tab)).toBe(before);
    tab.send('back');
    await tab.answer();
    expect(tutor.progress.current.value.lesson.situation).toBe('look-dot');
  });

  test('a slip on a real cube that is picked from the pictures gets the way back', async () => {
    const tab = await openTab(learning("z2 (R U R' U R U2 R')'"));
    const { tutor } = tab.screen;
    tab.keys('    ');
    tutor.correct(slipsAt(tutor.hand.trail.value, 0)[0].moves);
    expect([tab.cube, format(tutor.guide.wayBack.value)]).toEqual([
      oracleFacelets("z2 (R U R' U R U2 R')' R' U R'"),
      "R U' R2 U R'",
    ]);
  });

  test('on a real cube the way back goes a move at a time, and takes a second slip', async () => {
    const scramble = "z2 (R U R' U R U2 R')'";
    const tab = await openTab(learning(scramble));
    const { tutor } = tab.screen;
    const person = new Person(`${scramble} R' U R'`);
    const report = (index, kind) =>
      tutor.correct(slipsAt(tutor.hand.trail.value, index).find((slip) => slip.kind === kind).moves);
    tab.keys('    ');
    report(0, 'skipped');
    tutor.screen.undoCorrection();
    report(0, 'other-way');
    tab.send('back');
    expect([tab.cube, tutor.pause.value]).toEqual([person.facelets, 'hold']);
    tab.send('next', 'next', 'next', 'back');
    person.turn('R');
    expect([tab.cube, format(tutor.movesLeft.value)]).toEqual([person.facelets, "U' R2 U R'"]);
    tab.send('next');
    person.turn('U');
    report(1, 'other-way');
    expect(tab.cube).toBe(person.facelets);
    for (await tab.answer(); tutor.instruction.value; await tab.answer()) {
      if (tutor.instruction.value.move) person.obey(instructionFor(tutor.instruction.value, 'en').join(' '));
      tab.send('next');
    }
    expect(person.hasSolved).toBe(true);
  });

  test('with a real cube a drag orbits, and a harmless key makes no new plan', async () => {
    const tab = await openTab(learning("z2 L U L' U2 R U' R' U B U B'"));
    const { tutor } = tab.screen;
    tab.send('next');
    const before = [left(tab), tutor.hand.cube.value];
    tab.keys('x');
    await tab.answer();
    expect([tutor.orbitsOnly, tutor.instruction.value, left(tab), tutor.hand.cube.value]).toEqual([
      true,
      undefined,
      ...before,
    ]);
    tab.app.handOver('solve');
    await tab.go(0);
    expect(tab.cube).toBe(facelets(before[1]));
  });

  test('a cube from Play is turned on screen, until the learner says that they hold it', async () => {
    const tab = await openTab('#alg=R_U');
    tab.app.handOver('learn');
    await tab.go(0);
    const { tutor } = tab.screen;
    await tab.answer();
    tab.send('next');
    expect(tutor.orbitsOnly).toBe(false);
    tutor.chooseReal(true);
    expect([tutor.orbitsOnly, tutor.pause.value]).toEqual([true, 'hold']);
  });

  test('on a real cube, another method waits until the move on show has been made', async () => {
    const tab = await openTab(learning("z2 L U L' U2 R U' R' U B U B'"));
    const { tutor } = tab.screen;
    tab.send('next');
    const before = left(tab);
    tutor.chooseMethod('cfop');
    await tab.reload();
    await tab.answer();
    expect(left(tab)).toBe(before);
    tab.type(format(tab.screen.tutor.movesLeft.value));
    await tab.answer();
    expect(tab.screen.tutor.progress.method.value).toBe('cfop');
  });

  test('the piece that a step is about is where the words put it, after every move', async () => {
    const tab = await openTab(learning(SCRAMBLE));
    const { tutor } = tab.screen;
    const lettersAt = ({ cube, pieces }) => pieces.flat().map((place) => facelets(cube)[place]);
    for (let step; (step = tutor.progress.current.value).stage !== 'top-cross'; tab.send('next'))
      expect(lettersAt(lessonOn(tab.game.moment.value.cube, step.lesson))).toEqual(lettersAt(step.lesson));
  });

  test('Show this step plays one step', async () => {
    const tab = await openTab(learning("z2 L U L' U2 R U' R' U B U B'"));
    const { tutor } = tab.screen;
    const step = format(tutor.progress.current.value.left);
    tutor.showStep();
    tab.wait(30_000);
    expect(tab.moves).toBe(`${step}|`);
  });

  test('a cube that is entered in Learn goes to the tutor, and leaves Solve alone', async () => {
    const tab = await openTab('#screen=learn');
    tab.screen.show('entry');
    tab.screen.entry.enterText(oracleFacelets(SCRAMBLE));
    await tab.answer();
    expect([tab.screen.view.value, oracleSolves(`${SCRAMBLE} ${left(tab)}`)]).toEqual(['lesson', true]);
    await tab.visit('#screen=solve');
    expect([tab.screen.following.value, tab.screen.entry.textEntry.text.value]).toEqual([false, '']);
  });
});

describe('the course', () => {
  test('the pieces are learnt by tapping, and a wrong tap does not pass', async () => {
    const tab = await openTab('#screen=learn');
    const {
      basics: { pieces },
      course,
    } = tab.screen;
    tab.screen.openUnit('pieces');
    // The green-red edge is at the top front, and the white-green-red corner at the top front left.
    for (const [wrong, right] of [
      [0, 22],
      [22, 7],
      [7, 8],
      [23, 19],
      [19, 12],
      [8, 6],
      [6, 9],
    ]) {
      tab.app.input.send({ type: 'tap', place: wrong });
      expect(pieces.isRight.value).toBe(false);
      tab.app.input.send({ type: 'tap', place: right });
      expect(pieces.isRight.value).toBe(true);
      tab.send('next');
    }
    expect([course.levelOf('pieces'), tab.screen.nextUnit.value]).toEqual([4, 'notation']);
  });

  test('an answer that was shown is told from one that was found', async () => {
    const tab = await openTab('#screen=learn');
    const { pieces } = tab.screen.basics;
    tab.screen.openUnit('pieces');
    tab.send('next');
    expect([pieces.isRight.value, pieces.isShown.value]).toEqual([true, true]);
    tab.send('next');
    tab.app.input.send({ type: 'tap', place: 7 });
    expect([pieces.isRight.value, pieces.isShown.value]).toEqual([true, false]);
  });

  test('the notation lesson checks each move, on a cube of its own and with no congratulation', async () => {
    const tab = await openTab('#screen=learn');
    const {
      basics: { notation },
      course,
    } = tab.screen;
    tab.screen.openUnit('notation');
    tab.keys('ru');
    expect([notation.done.value, format(notation.guide.wayBack.value)]).toEqual([1, "U'"]);
    tab.perform('undo');
    tab.keys("r'uUfff2lLdDbByY");
    tab.rest();
    expect([course.levelOf('notation'), tab.game.ending.value]).toEqual([4, undefined]);
  });

  test('hints fade with each cube that needs no more of them, and progress is kept and shared', async () => {
    const browser = new Browser();
    const [tab, other] = [await browser.open('#screen=learn'), await browser.open('#screen=learn')];
    const told = [];
    tab.screen.practise('top-face');
    for (const asksForHint of [false, true, false, false, false]) {
      await tab.reload();
      await tab.answer();
      const { exercise } = tab.screen;
      told.push(exercise.tutor.told.value);
      if (asksForHint) exercise.tutor.hints.ask();
      await typeUntilDone(tab, exercise.tutor);
      tab.keys('r ');
    }
    expect([told, other.screen.course.levelOf('top-face')]).toEqual([[3, 2, 2, 1, 0], 4]);
  });

  test('a task and its cube stay together through restarts', async () => {
    let tab = await openTab('#screen=learn');
    const finish = async () => (await tab.answer(), typeUntilDone(tab, tab.screen.exercise.tutor));
    tab.screen.practise('cross');
    await finish();
    tab = await tab.restart();
    for (let cubes = 0; cubes < 2; cubes++) {
      tab.send('next');
      await finish();
    }
    tab.send('next');
    const { cube } = tab;
    tab = await (await tab.restart()).restart();
    const { task } = tab.screen.exercise;
    expect([
      task.value.phase,
      facelets(task.value.cube),
      tab.cube,
      tab.screen.course.levelOf('cross'),
    ]).toEqual(['solving', cube, cube, 3]);
  });

  test('a task that release 2 saved with another task’s cube begins again', async () => {
    const { localStorage } = cases('release-2/browser.json').origins[0];
    const old = Object.fromEntries(localStorage.map(({ name, value }) => [name, JSON.parse(value)]));
    const cube = oracleFacelets('R F');
    const tab = await new Browser({
      'cubist.learn': { version: 1, page: 'exercise' },
      'cubist.task': {
        version: 1,
        topic: { kind: 'unit', unit: 'cross', isReal: false },
        cube,
        scheme: 'wca',
        phase: 'done',
      },
      'cubist.task-tutor': old['cubist.tutor'],
      'cubist.task-tutor-game': old['cubist.tutor-game'],
    }).open('#screen=learn');
    expect([tab.cube, tab.screen.exercise.task.value.phase]).toEqual([cube, 'solving']);
  });

  test('a practice that a trainer interrupts goes on afterwards, even after a restart', async () => {
    let tab = await openTab('#screen=learn');
    tab.screen.practise('middle');
    await tab.answer();
    tab.send('next');
    const { cube } = tab;
    tab.screen.openTrainer('cross');
    const trainerCube = tab.cube;
    tab = await tab.restart();
    tab.screen.practise('middle');
    expect(tab.cube).toBe(cube);
    tab.screen.openTrainer('cross');
    expect(tab.cube).toBe(trainerCube);
  });

  test('the browser’s Back walks through Learn’s pages', async () => {
    const tab = await openTab('#screen=learn');
    tab.screen.show('library');
    tab.screen.openCase(caseOf('PLL T'));
    const pages = [tab.fragment];
    for (const steps of [-1, -1, 2]) pages.push((await tab.go(steps), tab.screen.page.value));
    expect(pages).toEqual(['#screen=learn&page=case/PLL%20T', 'library', '', 'case/PLL T']);
  });

  test('a practice cube cannot be scrambled, reset or undone away', async () => {
    const tab = await openTab('#screen=learn');
    tab.screen.practise('cross');
    tab.screen.practise('middle');
    const before = tab.cube;
    tab.perform('scramble', 'reset', 'undo');
    expect([tab.cube, tab.screen.exercise.task.value.phase]).toEqual([before, 'solving']);
  });

  test.each(['corners', 'top-cross', 'top-corners', 'two-look-oll'])(
    'a real cube with only %s finished is set up, solved and asked about',
    async (unit) => {
      const tab = await openTab('#screen=learn');
      const { exercise, course } = tab.screen;
      // Its last three edges are not in place, which the grey stickers hide.
      const person = new Person("z2 M2 U M U2 M' U M2 z2");
      tab.screen.train({ kind: 'unit', unit, isReal: true });
      await tab.answer();
      person.hold('Y', 'G');
      exercise.proceed();
      for (const { instruction } = exercise.setUp.demo; instruction.value; tab.keys(' '))
        person.obey(instructionFor(instruction.value, 'en').join(' '));
      const { stage } = exercise.tutor.progress.settings.value.goal;
      expect(hasFinished(stage, person.facelets)).toBe(false);
      exercise.proceed();
      for (const { instruction } = exercise.tutor; instruction.value; tab.keys(' '))
        person.obey(instructionFor(instruction.value, 'en').join(' '));
      expect([hasFinished(stage, person.facelets), exercise.task.value.phase, course.levelOf(unit)]).toEqual([
        true,
        'asking',
        undefined,
      ]);
      exercise.proceed();
      expect(course.levelOf(unit)).toBe(1);
    },
  );

  test.each([
    { kind: 'unit', unit: 'planned-cross', isReal: true },
    { kind: 'step', step: 'cross', length: 1 },
    { kind: 'step', step: 'cross', length: 4 },
  ])('the set-up for %j does not end in its cross backwards', async (topic) => {
    const tab = await openTab('#screen=learn');
    const { exercise } = tab.screen;
    for (let round = 0; round < 12; round++) {
      tab.screen.exercise.begin(topic);
      while (!exercise.task.value.scramble) await tab.answer();
      const { scramble, cube } = exercise.task.value;
      const undone = (count) => oracleFacelets(format(scramble.slice(0, scramble.length - count)));
      expect(undone(0)).toBe(facelets(cube));
      for (let count = 1; count <= (topic.length ?? 6) + 2; count++)
        expect(hasFinished('cross', undone(count))).toBe(false);
    }
  });

  test('a trainer praises a cross that was found, and not one that Next made', async () => {
    const tab = await openTab('#screen=learn');
    const { exercise } = tab.screen;
    tab.screen.train({ kind: 'step', step: 'cross', length: 3 });
    await tab.answer();
    for (let press = 0; press < 9 && exercise.task.value.phase === 'solving'; press++) tab.send('next');
    expect([exercise.task.value.phase, exercise.comparison.verdict.value]).toEqual(['done', 'helped']);
    exercise.proceed();
    await tab.answer();
    tab.type(format(exercise.comparison.best.value[0]));
    expect([exercise.task.value.phase, exercise.comparison.verdict.value]).toEqual(['done', 'found']);
  });

  test('the cross trainer puts the shortest crosses beside the learner’s', async () => {
    const tab = await openTab('#screen=learn');
    const { exercise } = tab.screen;
    tab.screen.train({ kind: 'step', step: 'cross', length: 5 });
    await tab.answer();
    const scramble = format(exercise.task.value.scramble);
    const [best] = exercise.comparison.best.value.map(format);
    expect(tab.cube).toBe(oracleFacelets(scramble));
    tab.type(`R U R' U' U R U' R' ${best} U`);
    expect([exercise.task.value.phase, exercise.movesMade.value.length]).toEqual(['done', 6]);
    for (const moves of exercise.comparison.best.value)
      expect([moves.length, hasFinished('cross', oracleFacelets(`${scramble} ${format(moves)}`))]).toEqual([
        5,
        true,
      ]);
  });
});

describe('the library', () => {
  const names = ({ listed }) => listed.value.map(({ id }) => id);

  test.each([
    ['sune oll', ['OLL 27']],
    ['oll27', ['OLL 27']],
    ['f2l 4', ['F2L 4']],
    ['T-perm', ['PLL T']],
    ['edges only', ['PLL H', 'PLL Ua', 'PLL Ub', 'PLL Z']],
    ['m2 U m2 U2', ['PLL H']],
    ['<b>(', expect.not.arrayContaining(['PLL T'])],
  ])('"%s" is found', async (query, found) => {
    const { library } = (await openTab('#screen=learn')).screen;
    library.find(query);
    expect(names(library)).toEqual(found);
  });

  test('the sheet has what is ticked in any set, or else what is listed', async () => {
    const { library, course } = (await openTab('#screen=learn')).screen;
    course.mark(caseOf('PLL Y'), 'learning');
    library.showSet('pll');
    library.showMark('learning');
    expect(library.onSheet.value).toEqual([caseOf('PLL Y')]);
    for (const id of ['PLL T', 'sune']) library.toggleTick(caseOf(id));
    expect(library.onSheet.value).toEqual([caseOf('sune'), caseOf('PLL T')]);
  });

  test('an own algorithm is checked, used by the tutor and the drills, and carried by the backup', async () => {
    const tab = await openTab(learning("z2 (R U' R U R U R U' R' U' R2)'", 'cfop'));
    const { library, course } = tab.screen;
    const ua = caseOf('PLL Ua');
    const refusalOf = (text) => (library.edit(text), library.useDraft(), library.refusal.value);
    library.open(ua);
    expect(["M2 U' M U2 M' U' M2", 'R U', 'R K', '', '(R U)21'].map((text) => refusalOf(text).code)).toEqual([
      'other-case',
      'unsolved',
      'notation',
      'empty',
      'too-long',
    ]);
    expect(library.draft.value).toBe('(R U)21');
    expect(refusalOf("M2 U M' U2 M U M2")).toBeUndefined();
    course.mark(ua, 'known');
    await tab.answer();
    expect(left(tab)).toBe("U2 M2 U M' U2 M U M2 U2");
    await tab.visit('#screen=practice');
    expect(format(tab.screen.course.algorithmFor(ua))).toBe("M2 U M' U2 M U M2");
    const backup = new Blob([(await tab.screen.exportAs('backup'))[0].text]);
    const fresh = await openTab('#screen=practice');
    await fresh.screen.importer.read(backup);
    await fresh.screen.importer.add();
    expect(fresh.screen.course.record).toEqual(course.record);
  });
});

test.each([
  ['anti-sune', 'OLL 26'],
  ['tperm', 'PLL T'],
  ['T', 'PLL T'],
  ['m2 u m2', 'PLL H'],
  ['R U', 'OLL 27'],
])('a search for %s finds %s near the top', async (query, id) => {
  const { library } = (await openTab('#screen=learn')).screen;
  library.find(query);
  expect(library.listed.value.slice(0, query === 'R U' ? 127 : 4).map((each) => each.id)).toContain(id);
});

test('a trainer lets the cube be tipped, keeps its length, and follows the first colour', async () => {
  const tab = await openTab('#screen=learn');
  const { exercise, course } = tab.screen;
  tab.screen.train({ kind: 'step', step: 'cross', length: 7 });
  await tab.answer();
  tab.keys('x');
  await tab.answer();
  expect(exercise.attempt.instruction.value).toBeUndefined();
  tab.screen.openTrainer('pair');
  tab.screen.openTrainer('cross');
  course.setFirstColour('R');
  tab.screen.openTrainer('cross');
  expect([exercise.task.value.topic.length, exercise.task.value.scheme[3]]).toEqual([7, 'R']);
});
