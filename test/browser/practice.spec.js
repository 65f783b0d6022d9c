import { Alg } from 'cubing/alg';
import { App, expect, test } from '../support/app.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function practise(app, view) {
  await app.open('#screen=practice');
  await app.button(view).click();
}

const pad = (app) => app.page.locator('.prompt');

const clock = (app) => app.page.getByTestId('timer');

async function startClock(app) {
  await expect(app.page.getByTestId('real-scramble')).not.toBeEmpty();
  await app.page.keyboard.down('Space');
  await expect(clock(app)).toHaveAttribute('data-state', 'ready');
  await app.page.keyboard.up('Space');
  // A press in the first moment would be taken for a bounce.
  await expect(clock(app)).toHaveText(/^(0\.[2-9]|[1-9]\d*\.\d)$/);
}

async function timeRealSolve(app) {
  await startClock(app);
  await app.keys('r');
}

async function turnByKeys(app, moves) {
  const keysOf = ([face, suffix]) => [face.toLowerCase(), ...(suffix ? [suffix] : [])];
  await app.keys(...moves.split(' ').flatMap(keysOf));
}

/** The moves that take back what is on screen, read from a shared link. */
async function wayBack(app) {
  await app.button('Share').click();
  const setup = new URLSearchParams(new URL(await app.clipboard()).hash.slice(1)).get('setup');
  return new Alg(setup.replaceAll('_', ' ').replaceAll('-', "'")).invert().toString();
}

test('a solve on screen is timed, survives a reload, and is reviewed; a typed one is assisted', async ({
  app,
  page,
}) => {
  await practise(app, 'On screen');
  await app.keys('Space');
  await expect(pad(app)).toContainText('first turn');
  const solution = await wayBack(app);
  await app.keys('y', 'Shift+Y');
  await expect(pad(app)).toContainText('first turn');
  await app.keys('r', 'Space');
  await turnByKeys(app, `R' ${solution}`);
  await expect(pad(app)).toContainText('Saved');
  await page.reload();
  await app.button('History').click();
  await expect(page.locator('caption')).toContainText('1 solve');
  await page.locator('summary').click();
  await app.button('Review').click();
  await expect(page.getByText(/moves · .* turns a second/)).toBeVisible();
  await expect(app.stage).toHaveAttribute('data-facelets', /^((.)\2{8}){6}$/);

  await app.button('History').click();
  await app.button('Timer').click();
  await app.keys('Space');
  await expect(pad(app)).toContainText('first turn');

  await app.type(await wayBack(app));
  await expect(pad(app)).toContainText('Saved, assisted');
  await expect(page.getByTestId('timer')).toHaveAttribute('data-solves', '1');
});

test('on a phone, a real solve’s penalties need no scrolling', async ({ app, page }) => {
  await app.open('#screen=practice');
  await timeRealSolve(app);
  for (const viewport of [
    { width: 390, height: 664 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    for (const name of ['+2', 'DNF']) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  }
});

test('two tabs keep each other’s solves and changes', async ({ app, context }) => {
  const other = new App(await context.newPage(), app.address);
  for (const each of [app, other]) await practise(each, 'Real cube');
  for (const each of [app, other]) {
    await timeRealSolve(each);
    await expect(pad(each)).toContainText('Saved');
  }
  await expect(clock(app)).toHaveAttribute('data-solves', '2');
  await other.page.getByLabel('Comment').pressSequentially('=1+1');
  await app.button('DNF').click();
  await other.page.reload();
  await app.button('History').click();
  await expect(app.page.locator('summary')).toHaveText([/\d=1\+1/, /DNF/]);
  await app.page.locator('summary').first().click();
  await app.button('Delete').click();
  await expect(other.page.getByTestId('timer')).toHaveAttribute('data-solves', '1');
  await app.button('Put it back').click();
  await expect(other.page.getByLabel('Comment')).toHaveValue('=1+1');
});

test('a refused write is reported, and the solve can be exported or saved later', async ({ app, page }) => {
  await practise(app, 'Real cube');
  await page.evaluate(() => {
    const add = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'add');
    window.allowWrites = () => Object.defineProperty(IDBObjectStore.prototype, 'add', add);
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await timeRealSolve(app);
  await expect(app.alert).toContainText('Not saved');
  await expect(pad(app)).not.toContainText('Saved');
  expect((await app.backup('Export unsaved')).solves).toHaveLength(1);
  await page.evaluate(() => window.allowWrites());
  await app.button('Try again').click();
  await expect(pad(app)).toContainText('Saved');
});

test('a closed connection is opened again, persistence is asked for once a visit, and Space is the timer’s', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const transaction = Object.getOwnPropertyDescriptor(IDBDatabase.prototype, 'transaction').value;
    IDBDatabase.prototype.transaction = function (...values) {
      window.connection = this;
      return transaction.apply(this, values);
    };
    navigator.storage.persist = async () => {
      sessionStorage.asked = `${sessionStorage.asked ?? ''}?`;
      return false;
    };
  });
  await practise(app, 'Real cube');
  for (const time of ['1234', '1100']) {
    await page.getByRole('textbox', { name: 'Type a time' }).fill(time);
    await app.keys('Enter');
    await expect(pad(app)).toContainText('Saved');
    await page.evaluate(() => window.connection.close());
  }
  await expect(pad(app)).toContainText('Personal best in this session: single');
  await page.getByLabel('Comment').pressSequentially('a b');
  await startClock(app);
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByRole('main')).toContainText('Last solve: DNF');
  await app.button('Delete').click();
  await app.button('Put it back').focus();
  await timeRealSolve(app);
  await expect(pad(app)).toContainText('Saved');
  await page.reload();
  await app.button('History').click();
  await expect(page.locator('summary .grow')).toHaveText(['', 'a b', '']);
  expect(await page.evaluate(() => sessionStorage.asked)).toBe('??');
  await expect(page.getByText('This browser may erase your solves')).toBeVisible();
});

test('a slow space in a comment is a space', async ({ app, page }) => {
  await practise(app, 'Real cube');
  await timeRealSolve(app);
  await expect(pad(app)).toContainText('Saved');
  await page.getByLabel('Comment').pressSequentially('a');
  await page.keyboard.press('Space', { delay: 600 });
  await app.keys('b');
  await expect(page.getByLabel('Comment')).toHaveValue('a b');
});

test('an import is shown first, and a second adds nothing', async ({ app, page }) => {
  await practise(app, 'History');
  for (const [name, outcome] of [
    ['cstimer.txt', '13 solves added'],
    ['twisty-timer.txt', '0 solves added; 13 already'],
  ]) {
    await page.locator('input[type=file]').setInputFiles(`test/cases/timers/${name}`);
    await app.button('Add to my history').click();
    await expect(app.status).toContainText(outcome);
  }
  await page.getByLabel('Session', { exact: true }).selectOption('1');
  await expect(page.getByRole('table')).toContainText(/13 solves · mean 27\.68.*21\.61.*29\.33/);
  await page.getByLabel('Your method').selectOption('beginner');
  await app.button('Time my phases').click();
  await app.button('Timer options').click();
  await expect(page.getByLabel('Phases')).toHaveValue('7');
});

test('a file that is not Unicode can be read in another encoding', async ({ app, page }) => {
  await practise(app, 'History');
  await page.locator('input[type=file]').setInputFiles('test/cases/timers/untidy/korean-cp949.csv');
  await expect(app.dialog).toContainText('its encoding is a guess');
  await page.getByLabel('Encoding').selectOption('euc-kr');
  await expect(app.dialog).toContainText('연습');
});

test('a tap on the navigation stops a running clock, and goes nowhere', async ({ app, page }) => {
  await practise(app, 'Timer');
  await startClock(app);
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(pad(app)).toContainText('Saved');
  await expect(page).toHaveURL(/screen=practice/);
  await expect(async () => {
    await page.getByRole('link', { name: 'Learn' }).click();
    await expect(page).toHaveURL(/screen=learn/, { timeout: 500 });
  }).toPass();
});

test('a swipe that scrolls the page starts no timer', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await practise(app, 'Timer');
  await expect(page.getByTestId('real-scramble')).not.toBeEmpty();
  const { x, y } = await page.getByTestId('timer').boundingBox();
  await app.swipe({ x: x + 50, y: y + 50 }, 0, -120);
  await expect.poll(() => page.getByRole('main').evaluate((main) => main.scrollTop)).toBeGreaterThan(0);
  await expect(page.getByTestId('timer')).toHaveAttribute('data-state', 'idle');
});

test('a drill tells right from wrong, and remembers', async ({ app, page }) => {
  await practise(app, 'Drills');
  await app.button('None').click();
  await page.getByRole('button', { name: 'T-perm' }).click();
  await app.keys('Space');
  await app.type(await wayBack(app));
  await expect(page.getByRole('main')).toContainText(/Right.* T-perm/);
  await app.button('Next case').click();
  await app.type("R U R' U R U2 R'");
  await expect(page.getByRole('main')).toContainText('Missed');
  await app.button('History').click();
  expect((await app.backup()).drills).toMatchObject([{ id: 'PLL T', tries: 2 }]);
  await page.reload();
  await app.button('Drills').click();
  await expect(page.getByRole('button', { name: 'T-perm' })).toHaveAccessibleName(/weakness 35%/);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test('a thumb may slide once the clock is green', async ({ app, page, context }) => {
    await practise(app, 'Real cube');
    await expect(page.getByTestId('real-scramble')).not.toBeEmpty();
    await clock(app).scrollIntoViewIfNeeded();
    const { x, y } = await clock(app).boundingBox();
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: x + 20, y: y + 40 });
    await expect(clock(app)).toHaveAttribute('data-state', 'ready');
    for (const up of [5, 17, 40, 80]) await touch('touchMove', { x: x + 20, y: y + 40 - up });
    await touch('touchEnd');
    await expect(clock(app)).toHaveAttribute('data-state', 'running');
  });

  test('a false best is found from its figure, and corrected', async ({ app, page }) => {
    await practise(app, 'Real cube');
    for (const time of ['1234', '123', '1500']) {
      await page.getByRole('textbox', { name: 'Type a time' }).fill(time);
      await app.keys('Enter');
    }
    await app.button('History').click();
    await page.getByRole('button', { name: /^Best single, 1\.23/ }).click();
    await app.dialog.locator('.solves summary').click();
    await app.button('Correct the time').click();
    await page.getByLabel('The right time').fill('1230');
    await app.keys('Enter');
    await app.button('Close').click();
    await page.getByLabel('Search solves').fill('12.3');
    await page.getByLabel('Sort').selectOption('fastest');
    await expect(page.locator('.solves summary b')).toHaveText(['12.30', '12.34']);
  });
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('the timer names no key, and a change of cube opens at the top', async ({ app, page }) => {
    await app.open('#screen=practice');
    await expect(page.getByText(/^Hold here until it turns green/)).toBeVisible();
    await app.button('On screen').click();
    await expect(page.getByText('Scramble to begin.')).toBeVisible();
    await expect(app.button('History')).toBeInViewport();
  });
});
