import { describe, expect, test } from 'vitest';
import { isProvedShortest, movesLeft } from '../../../src/app/guide/plan.ts';
import { slipsAt } from '../../../src/app/guide/slips.ts';

import { format } from '../../../src/notation/format.ts';
import { randomMovesScramble } from '../../../src/solve/random-turns.ts';
import { seededRandom } from '../../../src/solve/random.ts';
import { repairInWords } from '../../../src/text/repair.ts';
import { inColours, oracleFacelets, oracleSolves } from '../../support/oracle.js';
import { Browser, openTab } from '../../support/world.js';

const SCRAMBLE = "D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R";
const solving = (moves = SCRAMBLE) => `#screen=solve&setup=${encodeURIComponent(moves)}`;
const left = (tab) => format(movesLeft(tab.screen.follower.guide.place.value));

describe('following a solution', () => {
  test('begins with the hold, goes on by Space, the arrows and a tap, and keeps the screen awake', async () => {
    const tab = await openTab(solving('R U F'));
    const { follower } = tab.screen;
    const steps = [
      () => tab.press(' '),
      () => tab.press('ArrowRight'),
      () => tab.app.input.send({ type: 'tap', place: 4 }),
      () => tab.press('ArrowLeft'),
      () => follower.back(),
      () => follower.back(),
    ];
    expect([follower.instruction.value.pause, tab.awake]).toEqual(['hold', 1]);
    expect(steps.map((step) => (step(), left(tab) + (follower.holding.value ? ' hold' : '')))).toEqual([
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
    expect([left(tab), done, plan.route.moves.length, tab.screen.follower.holding.value]).toEqual([
      before,
      3,
      length,
      false,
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

  test('a stray key is owned up to, and can be taken back to the same place', async () => {
    const tab = await openTab(solving());
    tab.keys('   ');
    const before = left(tab);
    tab.keys('m');
    await tab.answer();
    tab.screen.follower.guide.mendSlip();
    expect([left(tab), tab.screen.follower.guide.slip.value]).toEqual([before, undefined]);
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
    tab.screen.follower.guide.mendSlip();
    expect(left(tab)).toBe("F2 U' R'");
    await tab.visit(solving('R U'));
    tab.keys('b');
    expect(tab.screen.follower.guide.slip.value).toBeDefined();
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

  test('another stray key is owned up to as well, and under another method', async () => {
    const tab = await openTab(solving());
    const { follower } = tab.screen;
    for (const keys of ['  m', 'M', 'e']) {
      tab.keys(keys);
      await tab.answer();
    }
    expect(follower.guide.slip.value).toBeDefined();
    follower.chooseMethod('cfop');
    expect(follower.guide.slip.value).toBeDefined();
  });

  test('stickers in the Moves box are a cube, not moves', async () => {
    const tab = await openTab(solving());
    tab.type(oracleFacelets('R'));
    await tab.answer();
    expect(left(tab)).toBe("R'");
  });

  test('the automatic pace stops when the page goes out of sight', async () => {
    const tab = await openTab(solving('R U F'));
    tab.screen.follower.along.toggleAutoplay();
    tab.wait(100);
    tab.hidden.value = true;
    tab.wait(60_000);
    expect(left(tab)).toBe("F' U' R'");
  });

  test('Find shorter goes on from the cube as it is', async () => {
    const scramble = "L2 F' R U' R2 D' L R' B' U F2 D R U";
    const tab = await openTab(solving(scramble));
    const { follower } = tab.screen;
    tab.keys('  ');
    const [cube, { length }] = [tab.cube, left(tab).split(' ')];
    follower.findShorter();
    await tab.answer();
    const place = follower.guide.place.value;
    expect([tab.cube, place.done]).toEqual([cube, 1]);
    expect(movesLeft(place).length).toBeLessThanOrEqual(length);
    expect(oracleSolves(`${scramble} ${format(place.plan.route.moves)}`)).toBe(true);
    expect(isProvedShortest({ ...place, done: 0 })).toBe(false);
  });

  test('the automatic pace speaks each move and stops at the end', async () => {
    const tab = await openTab(solving('R U2'));
    tab.app.preferences.change({ speech: true });
    tab.screen.follower.along.toggleAutoplay();
    tab.wait(20_000);
    expect(tab.said).toEqual([
      expect.stringContaining('white on top and green facing you'),
      expect.stringContaining('top face half a turn. Its centre is white'),
      expect.stringContaining('right face down, towards you. Its centre is red'),
      expect.stringContaining('Solved'),
    ]);
    expect(tab.screen.follower.along.autoplay.playing.value).toBe(false);
  });

  test('a solver that never answers is given up on, and can be asked again', async () => {
    const tab = await openTab(solving('R'));
    tab.type('U');
    tab.wait(21_000);
    await tab.answer();
    const { guide } = tab.screen.follower;
    expect(guide.search.failure.value).toEqual({ code: 'no-solver' });
    guide.planAgain();
    await tab.answer();
    expect(left(tab)).toBe("U' R'");
  });

  test('the pictures of a slip are the cubes that those slips make', async () => {
    const tab = await openTab(solving('R U F D'));
    tab.keys('    ');
    const slips = slipsAt(tab.screen.follower.guide.place.value, 1).map(({ moves }) =>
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

  test('fills nothing in, and the next cube starts blank', async () => {
    const keys = inEntryOrder(truth).join('');
    const tab = await painting(keys.slice(0, 47));
    const { painter } = tab.screen.entry;
    expect([painter.verdict.value, painter.face.value]).toEqual([undefined, 'D']);
    tab.keys(keys.slice(47).toLowerCase());
    tab.screen.entry.confirmPainted();
    expect([tab.cube, tab.game.scheme.value.join('')]).toEqual([oracleFacelets(SCRAMBLE), 'WRGYOB']);
    expect(painter.draft.value.stickers.filter(Boolean)).toHaveLength(6);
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
        painter.clear();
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
    painter.clear();
    tab.perform('undo');
    expect(painter.verdict.value.read.ok).toBe(true);
    tab.perform('undo');
    expect(painter.draft.value.stickers[19]).toBe('B');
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
