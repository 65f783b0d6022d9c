import { expect, test } from '../support/app.js';
import { addSmartCube } from '../support/bluetooth.js';

const F2L = "D R' F D2 L B' U L U' L' U R' U' R U' R' U R U' L' U2 L U' L' U L U F' U2 F U R U' R'";
const SOLUTION = `${F2L} U R U R' U R U2 R'`;

const backwards = (moves) =>
  moves
    .split(' ')
    .toReversed()
    .map(([face, suffix]) => face + ({ "'": '', 2: '2' }[suffix] ?? "'"))
    .join(' ');

test('a smart cube is scrambled with a slip, solved with its last packet lost, and reviewed', async ({
  app,
  page,
}) => {
  const smart = await addSmartCube(page);
  const [scramble, timer] = [page.getByTestId('scramble'), page.getByTestId('timer')];
  const moves = backwards(SOLUTION).split(' ');
  await app.open(`#screen=practice&mode=real&setup=${encodeURIComponent(moves.join(' '))}`);
  await app.button('Inspection').click();
  await smart.connect();

  await smart.turn(`${moves.slice(0, 3).join(' ')} F`);
  await expect(scramble).toHaveAttribute('data-moves', `F' ${moves.slice(3).join(' ')}`);
  await expect(scramble.locator('[data-part=correction]')).toHaveText("F'");
  await smart.turn(await scramble.getAttribute('data-moves'));
  await expect(timer).toHaveAttribute('data-state', 'inspecting');

  await smart.turn(SOLUTION.slice(0, -3));
  await expect(timer).toHaveAttribute('data-state', 'running');
  smart.lose("R'");
  await expect(timer).toHaveAttribute('data-solves', '1');
  await expect(scramble).toHaveAttribute('data-moves', /^(\S+ ){15}/);
  await app.button('Review').click();
  await expect(page.getByRole('heading', { name: 'CFOP' })).toBeVisible();
});
