import { expect, test } from '../support/app.js';
import { HOME, takePicture } from '../support/picture.js';

// A face, a row and column on it to drag from and to, and the move that makes.
const DRAGS = [
  ['F', [0, 2], [0, 0], 'U'],
  ['F', [2, 2], [0, 2], 'R'],
  ['F', [0, 1], [2, 1], 'M'],
  ['R', [2, 0], [2, 2], 'D'],
  ['R', [0, 0], [2, 0], 'F'],
  ['R', [1, 0], [1, 2], 'E'],
  ['U', [0, 0], [2, 0], 'L'],
  ['U', [0, 2], [0, 0], 'B'],
  ['U', [1, 0], [1, 2], 'S'],
];

test('every visible face drags both ways', async ({ app }) => {
  await app.open('', { speed: 'instant' });
  for (const [face, from, to] of DRAGS) {
    const [start, end] = [await app.pointOf(face, ...from), await app.pointOf(face, ...to)];
    await app.drag(start, end);
    await app.drag(end, start);
  }
  await expect.poll(() => app.timeline()).toBe(DRAGS.map(([, , , move]) => `${move} ${move}'`).join(' '));
});

test('dragging works after an orbit, and counts', { tag: '@pixels' }, async ({ app }) => {
  await app.open('#alg=R_U_F');
  await app.keys(...Array(6).fill('ArrowRight'), 'ArrowDown', 'ArrowDown');
  const view = { yaw: HOME.yaw + 180, pitch: HOME.pitch - 60 };
  await app.pictureMatchesNet('DBL', view);
  await app.drag(await app.pointOf('B', 0, 0, view), await app.pointOf('B', 2, 0, view));
  await app.shows('R U F R');
  await expect(app.count).toHaveText('1');
});

test(
  'by touch: a drag turns, a flick completes, and other gestures leave the cube alone',
  { tag: '@pixels' },
  async ({ app, page }) => {
    await app.open();
    const devtools = await page.context().newCDPSession(page);
    let timestamp = Date.now() / 1000;
    const touch = (type, touchPoints, ms = 300) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += ms / 1000) });
    const swipe = async (columns, ending, ms) => {
      await touch('touchStart', [await app.pointOf('F', 0, 2)]);
      await touch('touchMove', [await app.pointOf('F', 0, 2 - columns)], ms);
      await touch(ending, [], ms);
      await app.rest();
    };
    await swipe(0.5, 'touchEnd');
    await swipe(2, 'touchCancel');
    await swipe(0.03, 'touchEnd', 5);
    await app.shows('');
    await swipe(2, 'touchEnd');
    await swipe(0.5, 'touchEnd', 20);
    await app.shows('U U');

    const fingers = (shift) => [
      { x: 400 + shift, y: 300, id: 1 },
      { x: 400 + shift, y: 400, id: 2 },
    ];
    await touch('touchStart', fingers(0));
    for (let step = 1; step <= 5; step++) await touch('touchMove', fingers(-45 * step));
    await touch('touchEnd', []);
    await app.pictureMatchesNet('URB', { ...HOME, yaw: HOME.yaw + 90 });
    await touch('touchStart', fingers(0));
    await touch('touchMove', [
      { x: 400, y: 325, id: 1 },
      { x: 400, y: 375, id: 2 },
    ]);
    await touch('touchEnd', []);
    await expect.poll(async () => (await takePicture(page)).faces('U')).toContain('WWW');
    expect(await app.timeline()).toBe('U U');
  },
);

test('a drag may change its mind before the layer has visibly moved', async ({ app, page }) => {
  await app.open('', { speed: 'instant' });
  const [start, end] = [await app.pointOf('F', 2, 2), await app.pointOf('F', 0, 2)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 12, start.y);
  await page.mouse.move(end.x, end.y, { steps: 20 });
  await page.mouse.up();
  await app.shows('R');
});
