import { slidesOf, STAGE_UNIT_IDS } from '../../src/learn/course/units.ts';
import { expect, SCRAMBLE, SETUP, test } from '../support/app.js';
import { oracleFacelets } from '../support/oracle.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('my cube is entered, held, checked after a stage, and solved past a slip and a reload', async ({
  app,
  page,
}) => {
  await app.open('#screen=learn');
  await app.tile('Learn with my cube');
  await app.tile('Paste it as text');
  await page.getByRole('textbox').fill(SCRAMBLE);
  await app.button('Learn with this cube').click();
  const lesson = page.getByTestId('lesson');
  await expect(lesson).toContainText('white on top and green facing you');
  await app.button('Next').click();
  await expect(lesson).toContainText('Turn the whole cube: yellow on top, blue facing you');
  await app.drag(await app.pointOf('F', 2, 1), await app.pointOf('F', 0, 1));
  await expect(app.stage).toHaveAttribute('data-facelets', oracleFacelets(SCRAMBLE));
  while (await lesson.getAttribute('data-moves')) await app.keys('Space');
  await expect(lesson).toContainText('Cross: done!');
  await app.button('Next').click();
  const words = await lesson.textContent();
  await app.type('R');
  await page.reload();
  await expect(lesson).toHaveAttribute('data-moves', "R'");
  await app.button('Take it back').click();
  await expect(lesson).toHaveText(words);
  while (await lesson.count()) await app.type(await lesson.getAttribute('data-moves'));
  await expect(app.status).toContainText('Congratulations');
});

test('a stage goes from its lesson to practice with fewer hints, and the map keeps the progress', async ({
  app,
  page,
}) => {
  await app.open('#screen=learn');
  await app.tile('Top cross');
  const main = page.getByRole('main');
  await app.button('Next').click();
  await page.keyboard.type("fru'");
  await expect(app.alert).toContainText('another move');
  await app.button('Go back').click();
  await app.button('Skip to practice').click();
  await page.getByTestId('lesson').waitFor();
  while (await page.getByTestId('lesson').count()) await app.keys('Space');
  await app.button('Another cube').click();
  await app.button('Hint: the moves').click();
  await expect(main).toContainText('Flips two top edges');
  await app.button('All stages').click();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Top cross/ })).toContainText('Practised once');
});

test('an algorithm is found, replaced by one’s own, and printed alone', async ({ app, page }) => {
  await app.open('#screen=learn');
  await app.tile('Algorithms');
  await page.getByRole('searchbox').fill('ua');
  await page.getByRole('checkbox', { name: 'Put Ua-perm on the sheet' }).click();
  await app.tile('Ua-perm');
  await page.getByRole('textbox', { name: 'Your own algorithm' }).fill("M2 U M U2 M' U M2");
  await app.button('Use it').click();
  await app.poses("(M2 U M U2 M' U M2)'");
  await app.button('Algorithms').click();
  await app.button('F2L').click();
  await app.button('Print 1').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('listitem')).toHaveText([/^Ua-perm.*1 in 18 · Your own\s*M2 U M U2 M' U M2/]);
  await expect(page.getByRole('navigation')).toBeHidden();
});

test('the library opens at its top, and Back from a case returns to its row', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('#screen=learn');
  await app.tile('Algorithms');
  await expect(page.getByRole('searchbox')).toBeInViewport();
  await app.button('PLL').click();
  await app.tile('Y-perm');
  await expect(page.getByRole('heading', { name: 'Y-perm' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('button', { name: /^Y-perm/ })).toBeInViewport();
});

test('a ZBLL is reached by its corners, given a found algorithm, and drilled', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('#screen=learn&page=library');
  await app.button('ZBLL').click();
  await expect(page.getByText('472 algorithms')).toBeVisible();
  expect(await page.locator('svg[data-view]').count()).toBeLessThan(50);
  await app.button('U').click();
  await app.button('Corners as in COLL U 2').click();
  await expect(page.getByRole('listitem')).toHaveCount(12);
  await app.tile('ZBLL U 13');
  await app.button('Find more').click();
  const found = page.getByRole('list', { name: 'Algorithms found' });
  await expect(found.getByRole('listitem')).toHaveCount(10, { timeout: 60_000 });
  await found.getByRole('button', { name: 'Make it mine' }).last().click();
  await expect(page.getByText(/ · Your own$/)).toBeVisible();
  await app.button('Drill this case').click();
  await app.button('Show the answer').click();
  await expect(page.getByRole('heading', { name: /ZBLL U 13/ })).toBeVisible();
});

test('a double tap on Another cube spends no hint', async ({ app, page }) => {
  await app.open('#screen=learn');
  await app.tile('Top cross');
  await app.button('Skip to practice').click();
  await page.getByTestId('lesson').waitFor();
  while (await page.getByTestId('lesson').count()) await app.keys('Space');
  await app.doubleTap(app.button('Another cube'));
  await expect(app.button('Hint: the moves')).toBeVisible();
});

for (const language of ['en', 'ko'])
  test(`on a phone in ${language}, every slide and every step of the tutor is above the fold`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    // Presses Next while the part is there, and gives those of its texts that reach under the buttons.
    const cutOff = (selector, presses) =>
      page.locator(selector).evaluate(
        async (part, [wanted, most]) => {
          const cut = [];
          for (let count = 0; part && count < most; count++, part = document.querySelector(wanted)) {
            const actions = document.querySelector('.main-actions');
            if (part.getBoundingClientRect().bottom > actions.getBoundingClientRect().top)
              cut.push(part.innerText);
            if (count < most - 1) actions.lastElementChild.click();
            await new Promise((done) => setTimeout(done));
          }
          return cut;
        },
        [selector, presses],
      );
    for (const unit of STAGE_UNIT_IDS) {
      await app.open(`#lang=${language}&screen=learn&page=slides/${unit}`);
      await expect(page.locator('.page-count')).toHaveText(/^1\b/);
      expect(await cutOff('.slide', slidesOf(unit).length)).toEqual([]);
    }
    await app.open(`#lang=${language}&screen=learn&method=beginner&${SETUP}`);
    expect(await cutOff('.step', 400)).toEqual([]);
    await expect(page.locator('.step')).toHaveCount(0);
  });
