import { describe, expect, test } from 'vitest';
import { BLANK_DRAFT } from '../../../src/app/entry/draft.ts';
import { slipsAt } from '../../../src/app/follow/slips.ts';

import { facelets } from '../../../src/cube/cube.ts';
import { format } from '../../../src/notation/format.ts';
import { randomMovesScramble } from '../../../src/solve/random-turns.ts';
import { seededRandom } from '../../../src/solve/random.ts';
import { instructionFor } from '../../../src/text/instruction.ts';
import { repairInWords } from '../../../src/text/repair.ts';
import { inColours, oracleFacelets, oracleSolves } from '../../support/oracle.js';
import { Person } from '../../support/person.js';
import { Browser, openTab } from '../../support/world.js';

const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
const solving = (moves = SCRAMBLE) => `#screen=solve&setup=${encodeURIComponent(moves)}`;
const left = (tab) => format(tab.screen.follower.movesLeft.value);

describe('following a solution', () => {
  test('begins with the hold, goes on by Space, the arrows and a tap, and keeps the screen awake', async () => {
    const tab = await openTab(solving('R U F'));
    const { follower } = tab.screen;
    const steps = [
      () => tab.press(' '),
      () => tab.press('ArrowRight'),
      () => tab.app.input.send({ type: 'tap', place: 4 }),
      () => tab.press('ArrowLeft'),
      () => tab.send('back'),
      () => tab.send('back'),
    ];
    expect([follower.instruction.value.pause, tab.awake]).toEqual(['hold', 1]);
    expect(steps.map((step) => (step(), left(tab) + (follower.pause.value ? ' hold' : '')))).toEqual([
      "F' U' R'",
      "U' R'",
      "R'",
      "U' R'",
      "F' U' R'",
      "F' U' R' hold",
    ]);
    await tab.visit('');
    expect(tab.awake).toBe(0);
  });

  test('each tab keeps its own place and length across a reload', async () => {
    const browser = new Browser();
    const tab = await browser.open(solving());
    tab.keys('    ');
    const [before, { length }] = [left(tab), tab.screen.follower.guide.place.value.plan.route.moves];
    tab.wait(500);
    (await browser.open(solving('R U'))).wait(500);
    await tab.reload();
    const { done, plan } = tab.screen.follower.guide.place.value;
    expect([left(tab), done, plan.route.moves.length, tab.screen.follower.pause.value]).toEqual([
      before,
      3,
      length,
      undefined,
    ]);
  });

  test('Undo during a search drops its answer', async () => {
    const tab = await openTab(solving('R U'));
    tab.type('F D');
    tab.perform('undo');
    await tab.answer(0);
    expect(tab.screen.follower.guide.place.value).toBeUndefined();
    await tab.answer();
    expect(left(tab)).toBe("F' U' R'");
  });

  test('a stray key turns only the screen, until it is taken back or said to be made', async () => {
    const tab = await openTab(solving('R U F2 D L'));
    const { follower } = tab.screen;
    tab.keys('  m');
    expect([left(tab), follower.instruction.value, facelets(follower.hand.cube.value)]).toEqual([
      "M' D' F2 U' R'",
      undefined,
      oracleFacelets('R U F2 D'),
    ]);
    follower.takeBack();
    expect([left(tab), tab.cube]).toEqual(["D' F2 U' R'", oracleFacelets('R U F2 D')]);
    tab.keys('b');
    follower.screen.confirmStray();
    await tab.answer();
    expect([oracleSolves(`R U F2 D B ${left(tab)}`), follower.screen.stray.value]).toEqual([true, []]);
  });

  test('a typed turn counts as made, says so, and can be taken back', async () => {
    const tab = await openTab(solving('R U F2 D L'));
    const { follower } = tab.screen;
    tab.keys('  ');
    tab.type('B');
    await tab.answer();
    expect([oracleSolves(`R U F2 D B ${left(tab)}`), format(follower.screen.typed.value)]).toEqual([
      true,
      'B',
    ]);
    follower.takeBack();
    expect([left(tab), follower.screen.typed.value]).toEqual(["D' F2 U' R'", []]);
  });

  test('a cube in another hold is still on its plan, and is first turned back', async () => {
    const tab = await openTab(solving('R U F2 D L'));
    tab.type("Rw' y");
    expect([tab.replies, tab.screen.follower.guide.place.value.done]).toEqual([[], 1]);
    expect(left(tab)).toMatch(/^([xyz]['2]? ){2}D' F2 U' R'$/);
    expect(oracleSolves(`R U F2 D L Rw' y ${left(tab)}`)).toBe(true);
  });

  test.each([
    ['its suffix', (tab) => tab.keys("'"), 1],
    ['Undo', (tab) => tab.perform('undo'), 0],
  ])(
    'a turn that is put right by %s after the solver has answered returns to the first plan',
    async (_, putRight, done) => {
      const tab = await openTab(solving('R U F2 D L'));
      tab.keys(' l');
      await tab.answer();
      putRight(tab);
      const place = tab.screen.follower.guide.place.value;
      expect([format(place.plan.route.moves), place.done]).toEqual(["L' D' F2 U' R'", done]);
    },
  );

  test('a stray key is still owned up to after a reload, and one made before the first solution too', async () => {
    const tab = await openTab(solving('R U F2 D L'));
    tab.keys('   b');
    await tab.answer();
    await tab.reload();
    await tab.answer();
    tab.screen.follower.takeBack();
    expect(left(tab)).toBe("F2 U' R'");
    await tab.visit(solving('R U'));
    tab.keys('b');
    expect(format(tab.screen.follower.screen.stray.value)).toBe('B');
  });

  test('a link from another site opens on the screen where it is pasted', async () => {
    const tab = await openTab(solving('D'));
    tab.type('https://alg.cubing.net/?setup=R_U');
    await tab.answer();
    expect(left(tab)).toBe("U' R'");
    tab.screen.entry.textEntry.edit('https://alpha.twizzle.net/edit/?alg=F');
    tab.screen.entry.textEntry.read();
    await tab.answer();
    expect(left(tab)).toBe("F'");
  });

  test('under another method, a stray key is still asked about and the moves still solve the cube shown', async () => {
    const tab = await openTab(solving());
    const { follower } = tab.screen;
    tab.keys('mMe');
    follower.chooseMethod('cfop');
    await tab.answer();
    expect([format(follower.screen.stray.value), oracleSolves(`${SCRAMBLE} E ${left(tab)}`)]).toEqual([
      'E',
      true,
    ]);
  });

  test('stickers in the Moves box are a cube, not moves', async () => {
    const tab = await openTab(solving());
    tab.type(oracleFacelets('R'));
    await tab.answer();
    expect(left(tab)).toBe("R'");
  });

  test('the automatic pace stops when the page goes out of sight', async () => {
    const tab = await openTab(solving('R U F'));
    tab.screen.follower.pacing.toggleAuto();
    tab.wait(100);
    tab.hidden.value = true;
    tab.wait(60_000);
    expect(left(tab)).toBe("F' U' R'");
  });

  test.each([
    ['Find shorter', (follower) => follower.findShorter()],
    ['another method', (follower) => follower.chooseMethod('beginner')],
  ])('%s never changes the move on show, even after a Next while it searches', async (_, search) => {
    const scramble = "L2 F' R U' R2 D' L R' B' U F2 D R U";
    for (const [before, during] of [
      ['', ' '],
      [' ', ''],
      ['  ', '  '],
    ]) {
      const tab = await openTab(solving(scramble));
      const { follower } = tab.screen;
      const person = new Person(scramble);
      const obey = () => person.obey(instructionFor(follower.instruction.value, 'en').join(' '));
      const step = () => (obey(), tab.send('next'));
      Array.from(before, step);
      search(follower);
      Array.from(during, step);
      const shown = follower.instruction.value;
      obey();
      await tab.answer();
      expect(follower.instruction.value).toEqual(shown);
      tab.send('next');
      while (follower.canGoOn.value) step();
      expect(person.hasSolved).toBe(true);
    }
  });

  test('a proof is said to hold only from where it began', async () => {
    const tab = await openTab(solving("L2 F' R U' R2 D' L R' B' U F2 D R U"));
    const { follower } = tab.screen;
    tab.keys('  ');
    const states = [follower.proofState.value];
    follower.findShorter();
    states.push(follower.proofState.value);
    await tab.answer();
    states.push(follower.proofState.value);
    tab.send('next');
    states.push(follower.proofState.value);
    expect(states).toEqual(['not-asked', 'searching', 'shortest-after-move', 'shortest']);
  });

  test('a method is for one cube, and one that cannot solve it leaves the solution as it was', async () => {
    const tab = await openTab(solving());
    const { follower, entry } = tab.screen;
    follower.chooseMethod('beginner');
    await tab.answer();
    entry.enterText(oracleFacelets('R U'));
    await tab.answer();
    expect([follower.method.value, left(tab)]).toEqual(['two-phase', "U' R'"]);
    follower.chooseMethod('undo');
    await tab.answer();
    expect([follower.hasMethodFailed.value, left(tab)]).toEqual([true, "U' R'"]);
  });

  test('a solution that another cube replaces is earlier work, at its move, after a restart', async () => {
    let tab = await openTab(solving());
    tab.keys(' '.repeat(7));
    const before = left(tab);
    tab.screen.entry.takeFromPlay();
    tab = await tab.restart();
    const [earlier] = tab.screen.saved.listEarlier();
    tab.app.bringBack(earlier);
    expect([earlier.title('en'), left(tab), tab.fragment]).toEqual([
      expect.stringMatching(/^Move 7 of/),
      before,
      '#screen=solve&page=solution',
    ]);
  });

  test('the solution of the tab that is closed first is not lost to the other', async () => {
    const browser = new Browser();
    const first = await browser.open(solving('R U F'));
    first.keys('  ');
    first.wait(500);
    const second = await browser.open(solving('D L'));
    second.close();
    const tab = await first.restart();
    expect([tab.cube, tab.screen.saved.listEarlier()[0].title('en')]).toEqual([
      oracleFacelets('D L'),
      'Move 2 of 3',
    ]);
  });

  test('the automatic pace speaks each move and stops at the end', async () => {
    const tab = await openTab(solving('R U2'));
    tab.app.preferences.change({ speech: true });
    tab.screen.follower.pacing.toggleAuto();
    tab.wait(20_000);
    expect(tab.said).toEqual([
      expect.stringContaining('white on top and green facing you'),
      expect.stringContaining('top face half a turn. Its centre is white'),
      expect.stringContaining('right face down, towards you. Its centre is red'),
      expect.stringContaining('Solved'),
    ]);
    expect(tab.screen.follower.pacing.playing.value).toBe(false);
  });

  test('a solver that never answers is given up on, and can be asked again', async () => {
    const tab = await openTab(solving('R'));
    tab.type('U');
    tab.wait(21_000);
    await tab.answer();
    const { follower } = tab.screen;
    expect(follower.search.failure.value).toEqual({ code: 'no-solver' });
    follower.planAgain();
    await tab.answer();
    expect(left(tab)).toBe("U' R'");
  });

  test('the pictures of a slip are the cubes that those slips make', async () => {
    const tab = await openTab(solving('R U F D'));
    tab.keys('    ');
    const slips = slipsAt(tab.screen.follower.hand.trail.value, 1).map(({ moves }) =>
      oracleFacelets(`R U F D D' F' U' ${format(moves)}`),
    );
    expect(slips).toEqual(['F', '', 'F2'].map((made) => oracleFacelets(`R U F D D' ${made} U'`)));
  });
});

describe('the painter', () => {
  const inEntryOrder = (colours) =>
    [2, 1, 5, 4, 0, 3].flatMap((face) => [0, 1, 2, 3, 5, 6, 7, 8].map((cell) => colours[9 * face + cell]));
  const truth = inColours(oracleFacelets(SCRAMBLE), 'WRGYOB');
  const painting = async (keys) => {
    const tab = await openTab('#screen=solve');
    tab.screen.entry.show('paint');
    tab.keys(keys.toLowerCase());
    return tab;
  };

  test('fills nothing in, keeps the cube to be corrected, and starts blank once that is solved', async () => {
    const keys = inEntryOrder(truth).join('');
    const tab = await painting(keys.slice(0, 47));
    const { painter } = tab.screen.entry;
    expect([painter.verdict.value, painter.face.value]).toEqual([undefined, 'D']);
    tab.keys(keys.slice(47).toLowerCase());
    tab.screen.entry.confirmPainted();
    expect([tab.cube, tab.game.scheme.value.join('')]).toEqual([oracleFacelets(SCRAMBLE), 'WRGYOB']);
    await tab.answer();
    await tab.go(-1);
    expect([tab.fragment, painter.draft.value.stickers.join('')]).toEqual([
      '#screen=solve&page=paint',
      truth,
    ]);
    await tab.go(1);
    tab.type(left(tab));
    tab.screen.entry.startPainting();
    expect([
      painter.draft.value.stickers.filter(Boolean).length,
      tab.screen.saved.listEarlier()[0].stickers.join(''),
    ]).toEqual([6, truth]);
  });

  test('catches the one slip in a cube that was typed whole', async () => {
    const tab = await painting('OWWRYRWB OGRBYRYB YOGRYWWY RWGOBBOG WGBBRYRG OOGOWYGB'.replaceAll(' ', ''));
    tab.screen.entry.confirmPainted();
    expect([tab.screen.entry.painter.verdict.value.read.ok, tab.screen.entry.page.value]).toEqual([
      false,
      'paint',
    ]);
  });

  test.each([1, 2, 3])(
    'catches every single wrong sticker, flipped edge and twisted corner (seed %i)',
    async (seed) => {
      const moves = format(randomMovesScramble(seededRandom(seed)));
      const typed = (turnedInPlace) =>
        inEntryOrder(inColours(oracleFacelets(moves, turnedInPlace), 'WRGYOB'));
      const right = typed();
      const slips = [
        ...right.flatMap((colour, at) =>
          Array.from('WYROGB'.replace(colour, ''), (other) => right.with(at, other)),
        ),
        ...Array.from({ length: 12 }, (_, edge) => typed({ EDGES: [edge] })),
        ...Array.from({ length: 8 }, (_, corner) => [
          typed({ CORNERS: [corner] }),
          typed({ CORNERS: [corner, corner] }),
        ]).flat(),
      ];
      const { painter } = (await painting('')).screen.entry;
      const isTaken = (stickers) => {
        painter.replace(BLANK_DRAFT);
        for (const colour of stickers) painter.paint(colour);
        return painter.cube() !== undefined;
      };
      expect([isTaken(right), slips.length, slips.filter(isTaken)]).toEqual([true, 268, []]);
    },
  );

  test('names a repair by colours, and a repair and Clear can be undone', async () => {
    const keys = inEntryOrder(inColours(oracleFacelets(''), 'WRGYOB'))
      .with(1, 'B')
      .join('');
    const tab = await painting(keys);
    const { painter } = tab.screen.entry;
    const [repair] = painter.repairs.value;
    expect(repairInWords(repair, painter.verdict.value.letters, 'en')).toBe(
      'On the green face, the top middle sticker is green, not blue.',
    );
    painter.repair(repair);
    painter.replace(BLANK_DRAFT);
    tab.perform('undo');
    expect(painter.verdict.value.read.ok).toBe(true);
    tab.perform('undo');
    expect(painter.draft.value.stickers[19]).toBe('B');
  });

  test('marks clear when they are painted, on a centre too, or confirmed; that can be undone', async () => {
    const tab = await painting('');
    const { painter } = tab.screen.entry;
    painter.replace({ stickers: [...inColours(oracleFacelets(''), 'WRGYOB')], unsure: [0, 18, 22] });
    painter.showFace('F');
    painter.paint('G');
    painter.toggleCentre();
    painter.paint('G');
    expect(painter.marked.value).toEqual([0]);
    painter.confirmUnsure();
    expect(painter.marked.value).toEqual([]);
    tab.perform('undo');
    expect(painter.marked.value).toEqual([0]);
  });

  test.each([
    ['on a face that has blanks', 'GGGG', 18, 23],
    ['on a full face', 'GGGGGGGGRR', 18, 19],
    ['of a face’s last sticker', 'GGGGGGGGRR', 26, 11],
    ['of a full cube', 'GRBOWY'.replace(/./g, (letter) => letter.repeat(8)), 26, undefined],
  ])('the cursor goes on after a correction %s', async (_, keys, place, next) => {
    const { painter } = (await painting(keys)).screen.entry;
    painter.take({ type: 'tap', place });
    painter.paint('B');
    expect(painter.cursor.value).toBe(next);
  });

  test.each([
    [[5, 10], [28, 25], 'The yellow-green and white-red pieces are swapped.'],
    [[8, 9, 20], [6, 18, 38], 'The white-green-orange and white-red-green pieces are swapped.'],
  ])('pieces swapped between %j and %j are named as a swap', async (a, b, words) => {
    const { painter } = (await painting('')).screen.entry;
    const solved = [...inColours(oracleFacelets(''), 'WRGYOB')];
    const stickers = solved.map(
      (colour, place) => solved[[...b, ...a][[...a, ...b].indexOf(place)]] ?? colour,
    );
    painter.replace({ stickers, unsure: [] });
    const repairs = painter.repairs.value;
    expect(repairs.filter(({ kind }) => kind === 'swap' || kind === 'recolour')).toEqual([]);
    expect([repairInWords(repairs[0], stickers, 'en'), repairs[0].letters]).toEqual([words, solved]);
  });

  test('a tap never repaints a centre; a change of centre keeps six colours', async () => {
    const { painter } = (await painting('')).screen.entry;
    const centres = () => painter.draft.value.stickers.filter((_, place) => place % 9 === 4).join('');
    painter.take({ type: 'tap', place: 22 });
    painter.paint('B');
    expect(centres()).toBe('WRGYOB');
    painter.toggleCentre();
    painter.paint('B');
    expect(centres()).toBe('WRBYOG');
  });
});

test.each([
  ['R U', 'WRGYOB'],
  [oracleFacelets('R U'), 'WRGYOB'],
  [inColours(oracleFacelets('R U'), 'BGORWY'), 'BGORWY'],
])('pasted %s is shown in %s', async (text, scheme) => {
  const tab = await openTab('#screen=solve');
  tab.screen.entry.textEntry.edit(text);
  tab.screen.entry.textEntry.read();
  expect([tab.cube, tab.game.scheme.value.join('')]).toEqual([oracleFacelets('R U'), scheme]);
});
