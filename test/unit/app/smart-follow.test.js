import { expect, test } from 'vitest';
import { caseOf } from '../../../src/methods/cases.ts';
import { format } from '../../../src/notation/format.ts';
import { movesOf } from '../../../src/notation/parse.ts';
import { randomMovesScramble } from '../../../src/solve/random-turns.ts';
import { pick, seededRandom } from '../../../src/solve/random.ts';
import { instructionFor } from '../../../src/text/instruction.ts';
import { oracleFacelets, oracleSolves } from '../../support/oracle.js';
import { reportedFor } from '../../support/smart-person.js';
import { openTab } from '../../support/world.js';

/** The real cube is the list of turns that it has reported, which only cubing.js turns. */
async function holding(screen, scramble) {
  const tab = await openTab(`#screen=${screen}`);
  const turns = [scramble];
  tab.connect(scramble);
  const follower = () => tab.screen.activity.value;
  const left = () => format(follower().movesLeft.value);
  const turn = async (moves) => {
    turns.push(moves);
    tab.turnSmart(moves);
    await tab.answer();
  };
  const byColour = () => tab.game.stickers.value.map((colour) => 'URFDLB'['WRGYOB'.indexOf(colour)]);
  const obey = () => turn(reportedFor(left().split(' ')[0], byColour()).join(' '));
  return { tab, follower, left, turn, obey, made: () => turns.join(' ') };
}

test('Solve takes the cube as it is, counts half of a half turn, and shows the way back from a wrong one', async () => {
  const { tab, follower, left, turn } = await holding('solve', 'R U F2');
  tab.screen.entry.takeSmartCube();
  await tab.answer();
  expect(instructionFor(follower().instruction.value, 'en')[0]).toMatch(
    /^Hold your cube with white on top.* Turn the front/,
  );
  const seen = [left()];
  for (const moves of ['F', 'D', "D'", "F U'", "R'"]) seen.push((await turn(moves), left()));
  expect(seen).toEqual(["F2 U' R'", "F U' R'", "D' F U' R'", "F U' R'", "R'", '']);
});

test('nothing but the cube moves the plan on, until it is lost; and it is found again wherever it is', async () => {
  const { tab, left } = await holding('solve', 'R U F');
  tab.screen.entry.takeSmartCube();
  await tab.answer();
  tab.keys(' b');
  tab.type('L');
  expect([left(), tab.cube]).toEqual(["F' U' R'", oracleFacelets('R U F')]);
  tab.app.smartCube.became(undefined);
  tab.send('next');
  expect(left()).toBe("U' R'");
  await tab.reload();
  tab.connect('R D');
  await tab.answer();
  expect([left(), tab.cube]).toEqual(["D' R'", oracleFacelets('R D')]);
});

test('another cube’s solution takes no notice of the smart cube', async () => {
  const { tab, left, turn } = await holding('solve&setup=R_U', 'F');
  await turn('L');
  expect([left(), tab.cube]).toEqual(["U' R'", oracleFacelets('R U')]);
});

test.each(['beginner', 'cfop'])(
  'a %s lesson is finished by turning alone, through slips, slices and rotations',
  async (method) => {
    const random = seededRandom(25);
    const kinds = new Set();
    for (let round = 0; round < 12; round++) {
      const { tab, follower, left, turn, obey, made } = await holding(
        'learn',
        format(randomMovesScramble(random)),
      );
      tab.screen.course.setOwn(caseOf('PLL Ua'), movesOf("M2 U M U2 M' U M2"));
      tab.screen.course.setTwoLooks('pll', true);
      tab.screen.chooseMethod(method);
      tab.screen.entry.takeSmartCube();
      for (await tab.answer(); left(); await obey()) {
        kinds.add(left().replace(/^(.w?).*/, '$1'));
        if (random(25) > 0) continue;
        const [before, slip] = [left(), pick([...'URFDLB'], random)];
        await turn(slip);
        if (!follower().guide.slip.value) continue;
        await obey();
        expect(left()).toBe(before);
        kinds.add('slip');
      }
      expect(oracleSolves(made())).toBe(true);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(method === 'cfop' ? ['slip', 'M'] : ['slip']));
    expect([...kinds].filter((kind) => 'xyz'.includes(kind))).toEqual([]);
  },
);

test('one face of a slice is progress, in any order of the two faces', async () => {
  for (const order of ["R L' R L'", "L' L' R R", "R' R' L L", "L R' R' L"]) {
    const { tab, follower, left, turn } = await holding(
      'learn',
      "(M2 U M2 U2 M2 U M2)'".replace(/^/, 'z2 ') + ' z2',
    );
    tab.screen.chooseMethod('cfop');
    tab.screen.entry.takeSmartCube();
    await tab.answer();
    const rest = left().replace(/^M2 /, '');
    for (const move of order.split(' ')) {
      await turn(move);
      expect(follower().guide.slip.value).toBeUndefined();
    }
    expect(left()).toBe(rest);
  }
});

test.each([
  ['a unit', (screen) => screen.practise('middle')],
  ['a trainer', (screen) => screen.openTrainer('cross')],
])('%s is set up from wherever the cube is, and judged without a question', async (_, open) => {
  const { tab, left, obey } = await holding('learn', "F R' D2");
  const { exercise } = tab.screen;
  open(tab.screen);
  for (await tab.answer(); exercise.task.value.phase === 'setting-up';) await obey();
  expect([exercise.solver.value.isSmart.value, exercise.movesMade.value]).toEqual([true, []]);
  exercise.attempt.hint();
  while (left()) await obey();
  expect(exercise.task.value.phase).toBe('done');
});

test.each([
  ['first-block', 'any'],
  ['second-block', 'Y'],
  ['eoline', 'any'],
])('%s on %s is set up, hinted and judged, and set up again for another try', async (step, colour) => {
  const { tab, obey } = await holding('learn', "F R' D2");
  const { exercise } = tab.screen;
  tab.screen.train({ kind: 'step', step, colour, length: 5 });
  for (const verdict of ['helped', 'repeated']) {
    await tab.answer();
    expect(exercise.setUp.isSmart.value).toBe(true);
    while (exercise.task.value.phase === 'setting-up') await obey();
    for (let hints = 0; hints < 12 && exercise.task.value.phase === 'solving'; hints++) {
      exercise.attempt.hint();
      await obey();
    }
    expect([exercise.task.value.phase, exercise.comparison.verdict.value]).toEqual(['done', verdict]);
    exercise.tryAgain();
  }
});
