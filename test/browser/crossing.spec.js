import { pick, seededRandom } from '../../src/solve/random.ts';
import { expect, test } from '../support/app.js';

test('after many random presses on every screen nothing has thrown, and cube, net and timeline agree', async ({
  app,
  page,
}) => {
  test.slow();
  const random = seededRandom(8);
  // Buttons are pressed from inside the page, so that the next action lands in mid-turn.
  const press = async (selector) => {
    const targets = page.locator(selector);
    await expect(targets.first()).toBeAttached();
    await targets.evaluateAll((found, index) => found[index % found.length].click(), random(1000));
    if (await app.dialog.count()) await app.keys('Escape');
  };
  const actions = [
    () =>
      app.keys(
        'Escape',
        pick(['r', 'u', 'Shift+F', 'm', 'y', "'", 'Space', 'Control+z', 'Control+Shift+z'], random),
      ),
    () => press('nav a'),
    // Those that open the system's file chooser, or save a file, are left out.
    ...Array(4).fill(() =>
      press('main button:not(.stage-tools *, section[aria-label^=Import] *, [data-chooser] *)'),
    ),
  ];

  await app.open('#alg=R_U');
  for (let round = 0; round < 2; round++) {
    for (let count = 0; count < 50; count++) await pick(actions, random)();
    await page.reload();
    await app.go('Play');
    await app.type('U');
    await app.button('Share').click();
    await expect(app.status).toContainText('copied');
    const link = new URLSearchParams(new URL(await app.clipboard()).hash.slice(1));
    const moves = `${link.get('setup') ?? ''} ${link.get('alg')}`.replaceAll('_', ' ').replaceAll('-', "'");
    await app.shows(moves.trim(), link.get('scheme') === 'wca' ? 'WRGYOB' : undefined);
    await app.poses(moves.trim());
  }
});
