import { describe, expect, test } from 'vitest';
import { faceKeys, keyFor, quarterTurnKey } from '../../../src/app/input/key-names.ts';
import { meaningOf } from '../../../src/app/input/keys.ts';
import { format } from '../../../src/notation/format.ts';
import { parse } from '../../../src/notation/parse.ts';
import { notationMessage } from '../../../src/text/errors.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { Browser, openTab } from '../../support/world.js';

const SCRAMBLE = "D2 L2 B' U2 R F' D' L U' R2";
const SOLUTION = "R2 U L' D F R' U2 B L2 D2";
const RECONSTRUCTION = `Scramble: ${SCRAMBLE}\nSolution: ${SOLUTION}`;
const fields = (setup) => new URLSearchParams({ [setup]: SCRAMBLE, alg: SOLUTION });

const withSettings = (settings, address) =>
  new Browser({ 'cubist.settings': { version: 1, ...settings } }).open(address);
const space = (tab, more) => tab.press(' ', { code: 'Space', ...more });
const colours = (tab) => tab.game.schemeName.value;

describe('a pasted reconstruction', () => {
  test.each([
    RECONSTRUCTION,
    `// A record\n${SCRAMBLE} // scramble\n${SOLUTION}`,
    `// A record\r\n${SCRAMBLE}\r\n\r\n${SOLUTION} // all`,
    `https://alpha.twizzle.net/edit/?${fields('setup-alg')}`,
    `https://alg.cubing.net/?${fields('setup')}`,
    `// A record\nhttps://alg.cubing.net/?${fields('setup')}\n// 10 moves`,
    `https://www.cubedb.net/?puzzle=3&${fields('scramble')}`,
  ])('is someone else’s solve: %s', async (text) => {
    const tab = await openTab();
    tab.type('F');
    tab.type(text);
    tab.wait(5000);
    expect([tab.moves, tab.cube, colours(tab)]).toEqual([`${SOLUTION}|`, oracleFacelets(''), 'wca']);
    expect([tab.game.ending.value, tab.game.moment.value.attempt.count, tab.game.elapsedMs()]).toEqual([
      undefined,
      0,
      0,
    ]);
    await tab.reload();
    tab.seek(0);
    tab.send('play');
    tab.wait(20_000);
    expect([tab.game.ending.value, tab.game.moment.value.attempt.count, colours(tab)]).toEqual([
      'solved',
      0,
      'wca',
    ]);
    tab.perform('undo');
    expect([tab.moves, colours(tab)]).toEqual(['F|', 'classic']);
  });

  test.each([SOLUTION, `Solution: ${SOLUTION}`, `${SOLUTION}\nU U'`])(
    'is not %s, which solves one’s own scramble',
    async (text) => {
      const tab = await openTab();
      tab.type(`Scramble: ${SCRAMBLE}`);
      tab.type(text);
      tab.rest();
      expect([tab.game.ending.value, colours(tab)]).toEqual(['congratulation', 'classic']);
    },
  );

  test.each(['Feliks 4.22 WR', '3x3 world record', 'Max Park (3.13)', '펠릭스 세계 기록', '4.22'])(
    'with the title %s is told of //',
    (title) => {
      const text = `${title}\n${RECONSTRUCTION}`;
      for (const language of ['en', 'ko'])
        expect(notationMessage(text, parse(text).error, language)).toContain('//');
      expect(parse(`// ${text}`).ok).toBe(true);
    },
  );

  test.each(['R U K\nF', 'R K // the first pair\nF', 'hello there'])('has no title in %s', (text) => {
    expect(notationMessage(text, parse(text).error, 'en')).not.toContain('//');
  });

  test('waits in the box for Enter, and what the box held is an earlier line', async () => {
    const tab = await openTab();
    const { typing, input } = tab.app;
    typing.edit('R U');
    typing.paste('F\r\nD');
    expect([typing.text.value, input.focus.value, tab.moves]).toEqual(['F\nD', { target: 'moves-box' }, '|']);
    typing.recall(1);
    expect(typing.text.value).toBe('R U');
  });
});

describe('a link’s colours', () => {
  test.each([
    ['Reset', (tab) => tab.perform('reset')],
    ['Scramble', (tab) => tab.perform('scramble')],
    ['Undo', (tab) => tab.perform('undo')],
    ['a typed scramble', (tab) => tab.type('Scramble: R U')],
    ['a link that names none', (tab) => tab.visit(`#${fields('setup')}`)],
    ['a pasted link that names none', (tab) => tab.type(`https://example.org/#${fields('setup')}`)],
    ['another site’s link to an algorithm', (tab) => tab.type('https://alg.cubing.net/?alg=R_U')],
  ])('outlast a reload, and end with %s', async (_, end) => {
    const tab = await withSettings({ scheme: 'boj' }, '#alg=R&scheme=wca');
    await tab.reload();
    expect(colours(tab)).toBe('wca');
    await end(tab);
    await tab.answer();
    expect(colours(tab)).toBe('boj');
    await tab.reload();
    expect(colours(tab)).toBe('boj');
  });

  test('are kept where another site names them', async () => {
    const tab = await openTab();
    tab.type(`https://alg.cubing.net/?${fields('setup')}&scheme=japanese`);
    expect(colours(tab)).toBe('WRGBOY');
  });
});

describe('Space', () => {
  const hint = (tab) => tab.screen.keysHint.value;
  const setup = (tab) => format(tab.game.timeline.value.recording.setup);

  test.each([RECONSTRUCTION, SOLUTION])(
    'pauses a playback, plays on, and scrambles once it is over: %s',
    async (text) => {
      const tab = await openTab();
      tab.type(text);
      const before = setup(tab);
      tab.send('play');
      tab.wait(1500);
      expect(hint(tab)).toContain('Space pauses.');
      space(tab);
      space(tab, { repeat: true });
      const paused = tab.moves;
      tab.wait(5000);
      expect([tab.moves, hint(tab)]).toEqual([paused, expect.stringContaining('Space plays on.')]);
      tab.seek(1);
      space(tab);
      while (tab.game.playback.playing.value) tab.wait(1);
      // The last move is still turning.
      space(tab);
      tab.wait(5000);
      await tab.answer();
      expect([tab.moves, setup(tab), hint(tab)]).toEqual([
        `${SOLUTION}|`,
        before,
        expect.stringContaining('Space scrambles.'),
      ]);
      space(tab);
      await tab.answer();
      expect(tab.moves).toBe('|');
    },
  );

  test('plays a link that opens at its start', async () => {
    const tab = await openTab('#alg=R_U&at=0');
    space(tab);
    tab.wait(5000);
    expect(tab.moves).toBe('R U|');
  });

  test('scrambles after one’s own Undo', async () => {
    const tab = await openTab();
    tab.keys('ruf');
    tab.send('play', 'pause', 'redo', 'undo');
    space(tab);
    await tab.answer();
    expect([tab.moves, setup(tab) === '']).toEqual(['|', false]);
  });
});

test('the link to Play leads to its controls, and only Back to the bare view', async () => {
  const tab = await openTab('#screen=play&page=bare');
  await tab.visit('#screen=studio');
  await tab.go(-1);
  expect(tab.screen.page.value).toBe('bare');
  await tab.go(1);
  tab.app.navigation.go('play');
  expect([tab.screen.page.value, tab.fragment]).toEqual(['', '']);
});

describe('the hints', () => {
  const bindings = [
    { code: 'Space', label: 'Space', does: 'nothing' },
    { code: 'Enter', label: 'Enter', does: 'scramble' },
    { code: 'KeyR', label: 'R', does: 'D' },
    { code: 'KeyJ', label: 'J', does: "R'" },
  ];

  test.each([
    [{}, 'R U F turn, Shift inverts. Space scrambles.'],
    [{ layout: 'speedcuber' }, 'I J H turn, Shift inverts. Space scrambles.'],
    [{ bindings }, 'Shift+J U F turn, Shift inverts. Enter scrambles.'],
    [{ bindings: [bindings[0]] }, 'R U F turn, Shift inverts.'],
    [{ language: 'ko', bindings: [bindings[1]] }, 'R U F 키는 회전, Shift는 반대로. Enter 키는 섞기.'],
  ])('follow %j', async (settings, hint) => {
    expect((await withSettings(settings)).screen.keysHint.value).toBe(hint);
  });

  test.each(['letters', 'speedcuber'])('name keys that make the moves, in the layout %s', (layout) => {
    const keymap = { layout, bindings };
    const made = (name) => {
      const key = name.replace('Shift+', '');
      const code = key === ';' ? 'Semicolon' : `Key${key}`;
      return format([meaningOf({ key, code, shiftKey: key !== name }, keymap)]);
    };
    expect(faceKeys('UDLRFB', keymap).map(made).join('')).toBe('UDLRFB');
    for (const move of ["U'", "R'", 'y', "x'"]) expect(made(quarterTurnKey(move, keymap))).toBe(move);
    expect(keyFor('scramble', keymap)).toBe('Enter');
  });
});
