import { Alg } from 'cubing/alg';
import { readFileSync } from 'node:fs';
import { App, expect, test } from '../support/app.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function practise(app, view) {
  await app.open();
  await app.tab('Practice');
  await app.button(view).click();
}

const pad = (app) => app.page.locator('.pad');

async function timeRealSolve(app) {
  await expect(app.page.getByTestId('real-scramble')).not.toBeEmpty();
  await app.keys('Space');
  await expect(pad(app)).toContainText('Any key');
  await app.keys('r');
}

/** The moves that take back what is on screen, read from a shared link. */
async function wayBack(app) {
  await app.button('Share').click();
  const setup = new URLSearchParams(new URL(await app.clipboard()).hash.slice(1)).get('setup');
  return new Alg(setup.replaceAll('_', ' ').replaceAll('-', "'")).invert().toString();
}

async function backup(app) {
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.page.getByRole('button', { name: 'Backup' }).first().click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('a solve on screen is timed, survives a reload, and replays; one with Undo is assisted', async ({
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
  await app.type(`R' ${solution}`);
  await expect(pad(app)).toContainText('Saved');
  await page.reload();
  await app.button('History').click();
  await expect(page.locator('caption')).toContainText('1 solve');
  await page.locator('summary').click();
  await expect(page.locator('.solve-details')).toContainText(/Cross.*PLL.*turns a second/);
  await app.button('Replay').click();
  await expect(app.status).toContainText('Solved.');

  await app.button('Timer').click();
  await app.keys('Space');
  await expect(pad(app)).toContainText('first turn');
  await app.keys('r', 'Control+z');
  await app.type(await wayBack(app));
  await expect(pad(app)).toContainText('Saved, assisted');
  await expect(page.locator('.figures').first()).toContainText('1 solve');
});

test('two tabs keep each other’s solves and changes', async ({ app, context }) => {
  const other = new App(await context.newPage(), app.address);
  for (const each of [app, other]) await practise(each, 'Real cube');
  for (const each of [app, other]) {
    await timeRealSolve(each);
    await expect(pad(each)).toContainText('Saved');
  }
  await app.button('DNF').click();
  await other.page.getByLabel('Comment').fill('=1+1');
  await other.keys('Enter');
  await app.button('History').click();
  await expect(app.page.locator('summary')).toHaveText([/=1\+1/, /DNF/]);
  await app.page.locator('summary').first().click();
  await app.button('Delete').click();
  await expect(other.page.locator('.figures').first()).toContainText('1 solve');
  await app.button('Put it back').click();
  await expect(other.page.locator('.figures').first()).toContainText('2 solves');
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
  expect((await backup(app)).solves).toHaveLength(1);
  await page.evaluate(() => window.allowWrites());
  await app.button('Try again').click();
  await expect(page.locator('.figures').first()).toContainText('1 solve');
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
});

test('a database of version 1 opens whole', async ({ app, page }) => {
  const sample = JSON.parse(readFileSync('test/cases/practice-1.json', 'utf8'));
  await app.open();
  await page.evaluate(async ({ days, ...stores }) => {
    const opening = indexedDB.open('cubist', 1);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, {
          keyPath: name === 'sessions' ? 'name' : 'id',
        });
        if (name === 'solves') store.createIndex('inOrder', ['session', 'at', 'order']);
        records.forEach((record) => store.put(record));
      }
      const store = opening.result.createObjectStore('days');
      days.forEach(([key, results]) => store.put(results, key));
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, sample);
  await app.tab('Practice');
  await app.button('History').click();
  await expect(page.locator('caption')).toHaveText('1 solve · mean 14.34');
  const { solves, drills } = await backup(app);
  expect({ solves: solves.map((solve) => ({ order: 0, ...solve })), drills }).toEqual({
    solves: sample.solves,
    drills: sample.drills,
  });
});

test('a drill tells right from wrong, and remembers', async ({ app, page }) => {
  await practise(app, 'Drills');
  await app.button('None').click();
  await page.getByRole('button', { name: 'T-perm' }).click();
  await app.keys('Space');
  await app.type(await wayBack(app));
  await expect(page.getByRole('tabpanel')).toContainText(/Right, in .* T-perm/);
  await app.button('Next case').click();
  await app.type("R U R' U R U2 R'");
  await expect(page.getByRole('tabpanel')).toContainText('Missed');
  await app.button('History').click();
  expect((await backup(app)).drills).toMatchObject([{ id: 'PLL T', tries: 2 }]);
  await page.reload();
  await app.button('Drills').click();
  await expect(page.getByRole('button', { name: 'T-perm' })).toHaveAccessibleName(/weakness 35%/);
});
