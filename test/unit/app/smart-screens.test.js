import { describe, expect, test } from 'vitest';
import { oracleFacelets } from '../../support/oracle.js';
import { openTab } from '../../support/world.js';

const SLOW = 300;
const AT_ONCE = 30;

describe('Play', () => {
  test('takes the smart cube as it is, and keeps what was there as earlier work', async () => {
    const tab = await openTab();
    tab.type('F2 D');
    tab.connect("R U R'");
    expect([tab.cube, tab.game.schemeName.value]).toEqual([oracleFacelets("R U R'"), 'wca']);
    tab.app.bringBack(tab.screen.saved.listEarlier()[0]);
    expect(tab.cube).toBe(oracleFacelets('F2 D'));
  });

  test('shows two faces at once as a slice, and later turns where their centres have gone', async () => {
    const tab = await openTab();
    tab.connect();
    tab.turnSmart("R L'", AT_ONCE);
    tab.turnSmart("B R L'", SLOW);
    tab.rest();
    expect([tab.moves, tab.shown]).toEqual(["M U R L'|", oracleFacelets("M U R L'")]);
  });

  test.each(['F', 'scramble', 'reset'])('comes back to the smart cube after %s on screen', async (line) => {
    const tab = await openTab();
    tab.connect('R');
    tab.type(line);
    await tab.answer();
    tab.turnSmart('U');
    expect(tab.cube).toBe(oracleFacelets('R U'));
  });

  test('catches up with turns made on another screen, unless a link brings a cube', async () => {
    const tab = await openTab();
    tab.connect();
    for (const [address, moves] of [
      ['#screen=play', 'R'],
      ['#screen=play&alg=F', 'F'],
    ]) {
      await tab.visit('#screen=studio');
      tab.turnSmart('R');
      await tab.visit(address);
      expect(tab.cube).toBe(oracleFacelets(moves));
    }
  });

  test('tilts only while it shows the smart cube, from the front that was set', async () => {
    const tab = await openTab();
    const [level, tipped] = [
      [0, 0, 0, 1],
      [0.6, 0, 0, 0.8],
    ];
    tab.connect();
    tab.app.smartCube.tilted(level);
    tab.app.smartCube.tilted(tipped);
    expect(tab.screen.tilt.value).toEqual({ now: tipped, front: level });
    tab.app.smartCube.setFront();
    expect(tab.screen.tilt.value).toEqual({ now: tipped, front: tipped });
    tab.type('R');
    expect(tab.screen.tilt.value).toBeUndefined();
  });
});

describe('Studio', () => {
  test.each([
    ["R R U' U' F F F", SLOW, 'R2 U2 F2 F'],
    ["R L'", SLOW, "R L'"],
    ['R L', AT_ONCE, 'R L'],
    ["R L' B", AT_ONCE, 'M U'],
    ["R' L L R' D", AT_ONCE, 'M2 U'],
    ["U D'", AT_ONCE, 'E'],
    ["F' B", AT_ONCE, 'S'],
  ])('writes %s, %i ms apart, as %s', async (turns, gap, written) => {
    const tab = await openTab('#screen=studio');
    tab.connect();
    tab.turnSmart(turns, gap);
    expect(tab.screen.work.alg).toBe(written);
  });

  test('writes at the caret, and joins nothing across an edit', async () => {
    const tab = await openTab('#screen=studio');
    tab.connect();
    tab.turnSmart('R');
    tab.screen.type('alg', 'R F');
    tab.screen.editor.moveCaret(1);
    tab.turnSmart('R U U');
    expect(tab.screen.work.alg).toBe('R R U2 F');
  });
});
