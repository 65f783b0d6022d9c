import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { test } from '../support/app.js';

test('after hundreds of random actions nothing has thrown, and picture, net and timeline agree', async ({
  app,
  page,
}) => {
  test.slow();
  const generator = mersenne(8);
  const pick = (items) => items[uniformInt(generator, 0, items.length - 1)];
  // Buttons are pressed from inside the page, so that the next action lands in mid-turn.
  const press = (selector) =>
    page.evaluate(
      ([all, index]) => {
        const found = document.querySelectorAll(all);
        found[index % found.length]?.click();
      },
      [selector, uniformInt(generator, 0, 999)],
    );
  const key = async (name) => {
    await page.evaluate(() => document.getElementById('stage').focus());
    await app.keys(name);
  };
  const setting = async (label, values) => {
    await press('[aria-label=Settings], [aria-label=설정]');
    await app.dialog.getByLabel(label).selectOption(pick(values));
    await app.keys('Escape');
  };
  const actions = [
    () => key(pick(['r', 'u', 'Shift+F', 'm', 'y', 'd', 'Space', 'Control+z', 'Control+Shift+z'])),
    () => key(pick(['r', 'Shift+U', 'b', 'l'])),
    () => app.type(pick(["R U R' U'", '(R2 F)40 // long', 'solve', 'S', 'K', 'x M2'])),
    () => press('.console .buttons button'),
    () => press('[role=tab]'),
    () => press('[role=tabpanel] :is(.buttons, .segments, .row) > button:not(section[aria-label] *), .pad'),
    () => press('[role=tabpanel] .buttons > button:not(section[aria-label] *)'),
    () => press('.transport button, .move-list span'),
    () => press('.transport button'),
  ];
  const seldom = [
    async () =>
      app.drag(
        await app.pointOf('F', 0, 2),
        await app.pointOf(
          'F',
          ...pick([
            [0, 0],
            [2, 2],
          ]),
        ),
      ),
    () => setting(/^(Colours|배색)$/, ['classic', 'wca', 'boj']),
    () => setting(/^(Language|언어)$/, ['en', 'ko']),
  ];

  await app.open();
  for (let round = 0; round < 4; round++) {
    for (let count = 0; count < 70; count++) await pick(count % 10 === 9 ? seldom : actions)();
    if (round % 2 === 1) await page.reload();
    await page.locator('#tab-play').click();
    await setting(/^(Colours|배색)$/, ['classic']);
    await key('u');
    await key('Home');
    await app.rest();
    await page.getByRole('button', { name: /^(Share|공유)$/ }).click();
    const link = new URLSearchParams(new URL(await app.clipboard()).hash.slice(1));
    await app.shows(
      `${link.get('setup') ?? ''} ${link.get('alg')}`.replaceAll('_', ' ').replaceAll('-', "'").trim(),
    );
    await page.addStyleTag({ content: '.status { visibility: hidden }' });
    await app.pictureMatchesNet();
  }
});
