import { App, expect, test } from '../support/app.js';
import { passFrames } from '../support/graphics.js';
import { HOME, takePicture } from '../support/picture.js';

test('typed moves play, count and show in the picture', { tag: '@pixels' }, async ({ app, page }) => {
  await app.open();
  await app.box.fill("FRR'U2R");
  await expect(page.locator('#preview')).toHaveText("F R R' U2 R · 6 quarter turns");
  await app.box.press('Enter');
  await app.shows("F R R' U2 R");
  await expect(app.count).toHaveText('6');
  await app.pictureMatchesNet();
  await app.box.press('ArrowUp');
  await expect(app.box).toHaveValue("FRR'U2R");
  await app.box.press('ArrowDown');
  await expect(app.box).toHaveValue('');
});

test(
  'a scramble can be copied, and its picture is its net, above and below',
  { tag: '@pixels' },
  async ({ app }) => {
    await app.open();
    const scramble = await app.scramble();
    await app.shows(scramble);
    await expect(app.count).toHaveText('0');
    await app.pictureMatchesNet();
    await app.button('Underside').click();
    await app.pictureMatchesNet('DFR', { ...HOME, pitch: -35 });
    await app.button('Copy').click();
    expect(await app.clipboard()).toBe(scramble);
    await app.button('Undo').click();
    await app.shows('');
    await app.button('Redo').click();
    await app.shows(scramble);
  },
);

test(
  'the picture follows a turn that is made after a long rest',
  { tag: '@pixels' },
  async ({ app, page }) => {
    await app.open('', { speed: 'instant' });
    // GSAP's ticker goes to sleep after 120 idle frames.
    await passFrames(page, 260);
    for (const key of 'ru') {
      await app.keys(key);
      await app.pictureMatchesNet();
    }
  },
);

test('the mouse orbits and zooms, and Home comes back', { tag: '@pixels' }, async ({ app, page }) => {
  await app.open();
  await app.type("R U F' L2 D B");
  await page.mouse.move(40, 350);
  await page.mouse.down();
  await page.mouse.move(40 + 450, 350, { steps: 3 });
  await page.mouse.up();
  await app.pictureMatchesNet('ULB', { ...HOME, yaw: HOME.yaw - 180 });
  await page.keyboard.press('Home');
  await app.pictureMatchesNet();
  await page.mouse.wheel(0, 600);
  await expect
    .poll(async () => (await takePicture(page)).rgbAt([1.2, 1.5, -1.2]).every((value) => value > 215))
    .toBe(true);
});

test('in mid-turn the right layer is moving the right way', { tag: '@pixels' }, async ({ app, page }) => {
  await page.clock.install();
  await app.open('', { speed: 'slow' });
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('r');
  await page.clock.runFor(300);
  // The R layer is about 30 degrees round, the front going up: orange has risen above where blue was.
  const turned = ([x, y, z], angle = 0.55) => [
    x,
    y * Math.cos(angle) + z * Math.sin(angle),
    z * Math.cos(angle) - y * Math.sin(angle),
  ];
  const picture = await takePicture(page);
  expect(picture.colourAt([1, 1.5, 0.9])).toBe('O');
  expect(picture.colourAt(turned([1, 1, 1.5]))).toBe('O');
  expect(picture.colourAt([-1, 1.5, 0.9])).toBe('B');
  await expect(app.stage).toHaveAttribute('data-turning', 'true');
  await page.clock.resume();
  await app.shows('R');
});

test('keys turn the cube, however fast they come', { tag: '@pixels' }, async ({ app, page }) => {
  await app.open();
  await app.keys('r', 'Shift+U', 'm', 'x', 'Alt+f', 'Control+z');
  await app.shows("R U' M");
  await page.evaluate(() => {
    const press = (init) =>
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...init }));
    for (let round = 0; round < 100; round++) {
      press({ key: 'ㄱ', code: 'KeyR' });
      press({ key: 'U', code: 'KeyF' });
      press({ key: 'd', code: 'KeyD', repeat: true });
    }
  });
  await app.shows("R U' M (R U)100");
  await app.pictureMatchesNet();
  await app.keys('/', 'r');
  await expect(app.box).toHaveValue('r');
  await app.keys('Escape', '?');
  await expect(app.dialog).toContainText('Turn a middle layer');
});

test('100,000 pasted moves play', async ({ app }) => {
  await app.open();
  await app.type("R U2 F' L ".repeat(25_000));
  await app.shows("(R U2 F' L)25000");
  await expect(app.count).toHaveText('125000');
});

test('bad input changes nothing and stays in the box', async ({ app, page }) => {
  await app.open();
  await app.type('R U <b>F</b>');
  await expect(app.alert).toContainText('Line 1, column 5: “<” is not a move');
  await expect(page.locator('mark')).toHaveText('<');
  await expect(app.box).toHaveValue('R U <b>F</b>');
  await app.box.fill('R');
  await app.box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(app.box).toHaveValue('R');
  await app.shows('');
});

test('a refused paste shows its faulty line', async ({ app, page }) => {
  await app.open();
  await app.type(`Feliks 4.22 WR\n${'R U\n'.repeat(12)}`);
  await expect(app.alert).toContainText('put // before it');
  await expect(page.locator('mark')).toBeInViewport({ ratio: 1 });
});

test('the classic game: solve, be congratulated, quit', async ({ app }) => {
  await app.open();
  await app.type('BRF2F');
  await app.type('F’F’F’R’B’');
  await expect(app.status).toContainText('Congratulations, the cube is solved!');
  await expect(app.status).toContainText('Moves: 10');
  await app.more("U'");
  await expect(app.count).toHaveText('1');
  await app.type('Q');
  await expect(app.dialog).toContainText(/Elapsed time: 00:\d\d.*Moves: 1.*Beep beep beep/);
  await app.button('Go on').click();
  await expect(app.box).toBeFocused();
  await app.shows("U'");
});

test('settings switch live and persist', { tag: '@pixels' }, async ({ app, page }) => {
  await app.open();
  await app.button('Settings').click();
  await page.getByLabel('Colours in Play').selectOption('wca');
  await page.getByLabel('Notation').selectOption('classic');
  await page.getByLabel('Language').selectOption('ko');
  await app.shows('', 'WRGYOB');
  await app.open();
  await app.type('r');
  await app.shows('R', 'WRGYOB');
  await app.pictureMatchesNet();
  await app.type('ㄱ');
  await expect(app.alert).toContainText('1행 1열');
});

test('keys do what a newcomer expects, wherever the last click left the focus', async ({ app, page }) => {
  await app.open('', { speed: 'instant' });
  await expect(page.locator('#preview')).toContainText('Space scrambles');
  await page.keyboard.type("frr'u2rq");
  await expect(app.dialog).toContainText('Moves: 6');
  await app.keys('Escape');
  await app.shows("F R R' U2 R");
  await app.type('D B');
  await expect(page.locator('#preview')).toContainText('S alone scrambles');
  await app.keys('Control+z');
  await app.shows("F R R' U2 R");
  await app.button('Reset').click();
  await app.keys('Space');
  await expect(page.getByTestId('setup')).not.toBeEmpty();
  await app.keys('Shift+Tab', 'Tab', 'Space');
  await app.shows('');
  await app.keys('Escape');
  await expect(app.stage).toBeFocused();
});

test('a first visit offers the other screens, once, and More has shop colours', async ({ app, page }) => {
  await app.open();
  await app.button('More').click();
  await page.getByLabel('Use shop colours').click();
  await app.shows('', 'WRGYOB');
  await app.button('Time my solves').click();
  await expect(page.getByTestId('timer')).toBeVisible();
  await page.goBack();
  await app.shows('', 'WRGYOB');
  await expect(app.button('Solve my cube')).toBeHidden();
});

test('two tabs keep and follow each other’s settings', async ({ app, context }) => {
  const other = new App(await context.newPage(), app.address);
  for (const each of [app, other]) {
    await each.open();
    await each.button('Settings').click();
  }
  await app.page.getByLabel('Theme').selectOption('dark');
  await other.page.getByLabel('Language').selectOption('ko');
  for (const { page } of [app, other])
    await expect(page.locator('html[lang=ko][data-theme=dark]')).toBeAttached();
});
