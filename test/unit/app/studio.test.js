import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../src/app/studio/summary.ts';
import { BLANK } from '../../../src/app/studio/work.ts';
import { PATTERNS } from '../../../src/learn/patterns.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

async function write(alg, setup = '', options) {
  const tab = await openTab('#screen=studio', options);
  tab.screen.type('setup', setup);
  tab.screen.type('alg', alg);
  return tab;
}

describe('the editor', () => {
  test.each([
    ['|R U', ''],
    ['R| U', 'R'],
    ["R U|' F", "R U'"],
    ['(R| U)2 F', 'R'],
    ['(R U)2| F', 'R U R U'],
    ['[R, U|] F', 'R U'],
    ['R K| U // no|te', 'R'],
    ['Scramble: D\nSolution: R| U', 'D R'],
  ])('the cube follows the caret in %j', async (text, moves) => {
    const tab = await write(text.replaceAll('|', ''), 'B');
    tab.screen.editor.moveCaret(text.indexOf('|'));
    expect(tab.cube).toBe(oracleFacelets(`B ${moves}`));
  });

  test.each([
    ['|', "F'"],
    ['R| U', "R F' U"],
    ['R|2U', "R2 F' U"],
    ['(R|)2', "(R F')2"],
    ['F: R U|', "F: R U\nF'"],
    ['R // scramble|', "R // scramble\nF'"],
    ['(R)|2', "(R)2 F'"],
    ['R // no|te\nU', "R // note\nF'\nU"],
  ])('a turn of the cube is written into %j', async (text, written) => {
    const tab = await write(text.replace('|', ''));
    tab.screen.editor.moveCaret(text.indexOf('|'));
    tab.keys("f'");
    expect(tab.screen.work.alg).toBe(written);
    tab.perform('undo');
    expect(tab.screen.work.alg).toBe(text.replace('|', ''));
  });

  test('stepping takes the caret along, and Space plays', async () => {
    const tab = await write('R U F');
    tab.seek(1);
    tab.keys('d');
    expect(tab.screen.work.alg).toBe('R D U F');
    tab.press(' ');
    tab.wait(2000);
    expect(tab.shown).toBe(oracleFacelets('R D U F'));
  });

  test('an algorithm that solves the cube starts from its case, and a mask greys the rest', async () => {
    const tab = await write("R U R' U R U2 R'");
    tab.screen.editor.change({ solves: true, mask: 'oll' });
    expect(tab.cube).toBe(oracleFacelets("R U2 R' U' R U' R'"));
    const grey = Array.from(
      { length: 54 },
      (_, sticker) => tab.screen.overlay.value.emphasis(0, sticker).dim,
    );
    expect(grey.flatMap((dim, sticker) => (dim ? sticker : []))).toEqual([
      9, 10, 11, 18, 19, 20, 36, 37, 38, 45, 46, 47,
    ]);
  });

  test('a mask takes the first layer from after the inspection', async () => {
    const { screen } = await write('x2 F', 'R U F L');
    screen.editor.change({ mask: 'cross' });
    expect([1, 28].map((sticker) => screen.overlay.value.emphasis(0, sticker).dim)).toEqual([false, true]);
  });

  test('rewriting leaves a scramble alone, is undone across a reload, and refuses faulty text', async () => {
    const tab = await write('R U // scramble\nF D // cross');
    tab.screen.editor.rewrite('invert');
    expect(tab.screen.work).toMatchObject({ setup: 'R U', alg: "D' F' // cross" });
    await tab.reload();
    tab.perform('undo');
    expect(tab.screen.work).toMatchObject({ setup: '', alg: 'R U // scramble\nF D // cross' });
    tab.screen.type('alg', 'R K');
    tab.screen.editor.rewrite('expand');
    expect(tab.screen.work.alg).toBe('R K');
  });

  test('a fewest-moves write-up is noticed, and can be read as one', async () => {
    const tab = await write("D' // eo\n(R U) // pair\nF' // finish", 'R U F D');
    expect(tab.screen.editor.parsed.value.looksLikeNiss).toBe(true);
    tab.screen.editor.change({ niss: true });
    expect(tab.cube).toBe(oracleFacelets(''));
    tab.screen.editor.rewrite('expand');
    expect(tab.screen.work.alg).toBe("D' // eo\nF' // finish\nU' R' // pair");
    expect(
      (await write("(R U R' U') F // inverse of an insertion")).screen.editor.parsed.value.looksLikeNiss,
    ).toBe(false);
  });

  test('a shorter way is found, used with the cube held as before, and forgotten when the text changes', async () => {
    const text = "x (R U R' U')5";
    const tab = await write(text);
    const { shortener } = tab.screen;
    shortener.start();
    await tab.answer();
    expect(shortener.found.value).toMatchObject({ isShorter: true, isProved: true, moves: { length: 4 } });
    tab.screen.useShorter();
    expect([tab.cube, shortener.found.value.isShorter]).toEqual([oracleFacelets(text), false]);
    tab.screen.type('alg', 'F');
    expect(shortener.found.value).toBeUndefined();
  });

  test('a text over the limit is refused, and the work stays', async () => {
    const tab = await write('R');
    tab.screen.type('alg', 'R '.repeat(30_000));
    expect([tab.screen.work.alg, tab.screen.editor.refusal.value('en')]).toEqual([
      'R',
      expect.stringContaining('50,000'),
    ]);
  });
});

describe('a case', () => {
  const SUNE = "R U R' U R U2 R'";
  const CASE = "R U2 R' U' R U' R'";
  const SOLVED = oracleFacelets('');

  test.each([
    [{ setup: CASE, alg: SUNE }],
    [{ alg: `${CASE} // scramble\n${SUNE}` }],
    [{ state: oracleFacelets(CASE), alg: SUNE }],
  ])('%j is mirrored whole', async (work) => {
    const tab = await write('');
    tab.screen.editor.change(work);
    tab.screen.editor.rewrite('mirror');
    expect(tab.cube).toBe(SOLVED);
    tab.seek(0);
    expect(tab.cube).toBe(oracleFacelets("L' U2 L U L' U L"));
  });

  test.each([CASE, `${CASE} U`])('%s in Setup is not applied twice', async (setup) => {
    const tab = await write(SUNE, setup);
    tab.screen.editor.change({ solves: true });
    expect(tab.cube).toBe(oracleFacelets(setup));
  });

  test('is the picture, without rewinding', async () => {
    const [solved, shown] = [await write(SUNE, CASE), await write(CASE)];
    expect(solved.screen.publisher.svg).toBe(shown.screen.publisher.svg);
    expect(shown.screen.publisher.svg).not.toBe((await write('')).screen.publisher.svg);
  });
});

describe('the pieces', () => {
  test.each(["M' U2 M' U2", "M' U2 M' U2 y", 'M'])('of %s are edges and centres', async (alg) => {
    const { screen } = await write(alg);
    const names = screen.effect.value.moved.cycles.flatMap(({ pieces }) => pieces);
    expect(new Set(names.map(({ length }) => length))).toEqual(new Set([1, 2]));
  });

  test('have no arrow at a corner that stays', async () => {
    const { screen } = await write("M' U2 M' U2");
    screen.publisher.show('net');
    screen.publisher.showArrows(true);
    expect(new Set(screen.publisher.picture.value.arrows.flat().map((place) => (place % 9) % 2))).toEqual(
      new Set([1]),
    );
  });

  test('that a skeleton leaves are listed', async () => {
    const { screen } = await write("F' D'", "R U R' D R U' R' D' D F");
    expect(screen.unsolved.value.map(({ pieces }) => pieces)).toEqual([
      [expect.any(String), expect.any(String), expect.any(String)],
    ]);
    expect(screen.unsolved.value[0].pieces.join('')).toHaveLength(9);
    screen.type('setup', 'D F');
    expect(screen.unsolved.value).toEqual([]);
  });
});

describe('nothing changes unasked', () => {
  test.each([
    ['simplify', 'Rw2 M2', 'R2'],
    ['simplify', "U r R' M U // a", 'U2 // a'],
    ['simplify', "Uw U' F S", "E' Fw"],
    ['simplify', "R L' U x L", "R L' U x L"],
    ['mirror', 'RR: U', "L'L': U'"],
    ['mirror', "R'R': U", "L L: U'"],
    ['mirror', "F2R': U", "F2 L: U'"],
  ])('%s of %j is %j', async (how, text, expected) => {
    const { screen } = await write(text);
    screen.editor.rewrite(how);
    expect([screen.work.alg, screen.editor.faults.value]).toEqual([expected, []]);
  });

  test('shorter moves leave the comments where they were', async () => {
    const tab = await write("// mine\nF // one\nR U U' R // two\nD /* three */");
    tab.screen.shortener.start();
    await tab.answer();
    tab.screen.useShorter();
    expect(tab.screen.work.alg).toBe('// mine\nF // one\nR2 // two\nD /* three */');
  });

  test('a mask, a title and their undoing leave the cube inside a repeat', async () => {
    const tab = await write('(R U)3');
    tab.seek(3);
    tab.screen.editor.change({ mask: 'oll' });
    tab.screen.type('title', 'Mine');
    tab.perform('undo');
    expect(tab.cube).toBe(oracleFacelets('R U R'));
  });

  test('faulty words are named, and neither filmed nor rewritten', async () => {
    const { screen } = await write('R K', 'F oops');
    await screen.publisher.film('gif');
    expect([screen.editor.faults.value, screen.publisher.filmFault.value]).toEqual([['oops', 'K'], 'faulty']);
    screen.type('alg', 'R');
    screen.editor.rewrite('mirror');
    expect(screen.work.setup).toBe('F oops');
  });

  test.each([[['r', 'Home', "'"]], [['r', "'", '2']], [['l', '2']]])(
    'the keys %j write what they play',
    async (keys) => {
      const play = await openTab();
      const studio = await write('');
      for (const key of keys) [play, studio].forEach((tab) => tab.press(key));
      expect(`${studio.screen.work.alg}|`).toBe(play.moves);
    },
  );

  test('Q opens no summary', async () => {
    const tab = await write('R');
    tab.press('q');
    expect(tab.app.messages.sheet.value).toBeUndefined();
  });

  test('a pattern is earlier work once it has a title of its own', () => {
    const work = { ...BLANK, alg: PATTERNS.checkerboard };
    expect(summaryOf({ ...work, title: 'Checkerboard' }, 'en')).toBeUndefined();
    expect(summaryOf({ ...work, title: 'For Ann' }, 'en').title()).toBe('For Ann');
  });
});

describe('links', () => {
  test('carry the work as written, faults and all', async () => {
    const tab = await write("[R’, U]2  // a-b_c &#45; 100%\nK (F')", "x  D'");
    tab.screen.editor.change({ title: '<b> & ü', solves: true, niss: true, mask: 'f2l' });
    tab.seek(3);
    await tab.app.share();
    const other = await openTab(tab.clipboard.replace(/^[^#]*/, ''));
    expect([other.screen.work, other.cube]).toEqual([tab.screen.work, tab.cube]);
  });

  test.each([
    [
      'https://alpha.twizzle.net/edit/?alg=%5BR%2C+U%5D&setup-anchor=end&stickering=OLL',
      { alg: '[R, U]', solves: true, mask: 'oll' },
    ],
    [
      'https://alg.cubing.net/?setup=R_U-&alg=F_//_a%26%232b;b&scheme=japanese&title=T',
      { setup: "R U'", alg: 'F // a+b', scheme: 'WRGBOY', title: 'T' },
    ],
    ['https://alg.cubing.net/?alg=F&scheme=boj', { scheme: 'wca' }],
  ])('%s opens when pasted', async (address, work) => {
    expect((await write(address)).screen.work).toMatchObject(work);
  });

  test('that are pasted into other text stay text', async () => {
    const tab = await write('R');
    tab.screen.type('alg', 'https://alg.cubing.net/?alg=FR');
    expect(tab.screen.work.alg).toBe('https://alg.cubing.net/?alg=FR');
  });

  test('to another puzzle are declined', async () => {
    const tab = await write('https://alpha.twizzle.net/explore/?puzzle-description=d+f+0.7&alg=R');
    expect([tab.screen.work.alg, tab.screen.editor.refusal.value('en')]).toEqual([
      '',
      expect.stringContaining('another puzzle'),
    ]);
  });
});

describe('publishing', () => {
  test('the snippet keeps a title as text', async () => {
    const tab = await write('[R, U]');
    tab.screen.type('title', '"><script>');
    expect(tab.screen.publisher.snippet).toContain(
      `<cubist-player title="&#34;&#62;&#60;script&#62;" alg="R U R' U'" scheme="wca" at="0">`,
    );
  });

  test('a film that is cancelled is not given, and a long one is refused', async () => {
    let finish;
    const makeFilm = () => new Promise((resolve) => (finish = resolve));
    const { screen } = await write('R', '', { ports: { makeFilm } });
    const film = screen.publisher.film('gif');
    screen.publisher.cancelFilm();
    finish({ ok: true, value: {} });
    expect(await film).toBeUndefined();
    screen.type('alg', '(R U)101');
    await screen.publisher.film('gif');
    expect(screen.publisher.filmFault.value).toBe('too-long');
  });
});

describe('the Moves box', () => {
  test('takes a reconstruction’s scramble as the setup', async () => {
    const tab = await openTab();
    tab.type("Scramble: R U F\nSolution: F' U'");
    expect([tab.moves, tab.cube, tab.game.moment.value.attempt.count]).toEqual([
      "F' U'|",
      oracleFacelets('R'),
      0,
    ]);
  });

  test('keeps a comment that is alone on its line, for as long as the moves after it', async () => {
    const tab = await openTab();
    const comments = () => tab.game.timeline.value.recording.comments.map(({ text }) => text);
    for (const line of ['R // one', '// two', 'U']) tab.type(line);
    await tab.reload();
    expect(comments()).toEqual(['one', 'two']);
    tab.perform('undo');
    tab.type('F');
    expect(comments()).toEqual(['one']);
  });
});
