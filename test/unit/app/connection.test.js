import { expect, test } from 'vitest';
import { correctByScan } from '../../../src/app/smart/correct-by-scan.ts';
import { facelets, SOLVED } from '../../../src/cube/cube.ts';
import { BRANDS } from '../../../src/smart-cube/brands.ts';
import { CHOOSER } from '../../../src/smart-cube/chooser.ts';
import { FakeBluetooth } from '../../support/fake-bluetooth.ts';
import { oracleFacelets } from '../../support/oracle.js';
import { SimulatedCube } from '../../support/simulated-cube.js';
import { Browser } from '../../support/world.js';

const MACS = 'cubist.smart-cubes';

/** A tab with a cube in range, whose Connect cube has been pressed. */
async function pressed(model, { browser = new Browser(), scramble = 'R U', ...radio } = {}) {
  let tab;
  const now = () => tab?.now ?? 0;
  const cube = new SimulatedCube(model, { scramble, now });
  const bluetooth = Object.assign(new FakeBluetooth(cube, now), radio);
  tab = await browser.open('', { ports: { bluetooth } });
  const pass = async (ms) => {
    for (const end = tab.now + ms; tab.now <= end; tab.wait(100)) await tab.answer();
  };
  tab.app.cubeLink.press();
  expect(bluetooth.choosers, 'the chooser opens within the press').toBe(1);
  const connection = await new Promise((resolve) => tab.app.cubeLink.connection.use(resolve));
  await pass(0);
  const inHand = () => tab.app.smartCube.cube.value && facelets(tab.app.smartCube.cube.value);
  return { tab, browser, cube, bluetooth, connection, pass, inHand };
}

test('the chooser is asked for all that the brands need', () => {
  const all = (pick) => new Set(BRANDS.flatMap(pick));
  expect(new Set(CHOOSER.filters.map(({ namePrefix }) => namePrefix))).toEqual(
    all((brand) => brand.namePrefixes),
  );
  expect(new Set(CHOOSER.optionalServices)).toEqual(
    all((brand) => brand.protocols.map(({ service }) => service)),
  );
  expect(new Set(CHOOSER.optionalManufacturerData)).toEqual(all((brand) => brand.manufacturerIds));
});

test.each(['gocube', 'moyu', 'qiyi'])('%s connects with no question, and is followed', async (model) => {
  const { tab, cube, connection, pass } = await pressed(model);
  await pass(2500);
  cube.turn('F');
  expect([connection.state.value, connection.battery.value]).toEqual(['connected', 87]);
  expect([tab.cube, tab.app.messages.sheet.value]).toEqual([oracleFacelets('R U F'), undefined]);
});

test('an advertisement gives the MAC', async () => {
  const data = Uint8Array.of(0, 0, 0, ...new SimulatedCube('gan-gen4').mac);
  const { inHand } = await pressed('gan-gen4', {
    manufacturerData: new Map([[1, new DataView(data.buffer)]]),
  });
  expect(inHand()).toBe(oracleFacelets('R U'));
});

test('a MAC is asked for, refused while it is wrong, and remembered once it has worked', async () => {
  const { tab, browser, connection, pass, inHand } = await pressed('gan-gen2');
  const states = new Set();
  connection.state.subscribe((state) => states.add(state));
  expect([connection.phase.value, tab.app.messages.sheet.value]).toEqual([
    'asking-mac',
    { name: 'smart-cube' },
  ]);
  connection.enterMac('E4:E0');
  expect(connection.trouble.value).toBe('not-a-mac');
  connection.enterMac('E4:E0:99:D4:0B:3D');
  await pass(3000);
  expect([connection.trouble.value, inHand(), browser.local.has(MACS)]).toEqual([
    'wrong-mac',
    undefined,
    false,
  ]);
  expect(states).toEqual(new Set(['connecting']));
  connection.enterMac(' e4-e0-99-d4-0b-3c');
  await pass(0);
  expect([inHand(), tab.app.messages.sheet.value]).toEqual([oracleFacelets('R U'), undefined]);
  expect((await pressed('gan-gen2', { browser })).connection.state.value).toBe('connected');
});

test('a remembered MAC that no longer works is asked for again', async () => {
  const browser = new Browser({
    [MACS]: { version: 1, macs: [{ name: 'GAN12ui-0B3C', mac: '01:02:03:04:05:06' }] },
  });
  const { connection, bluetooth, pass } = await pressed('gan-gen2', { browser });
  await pass(3000);
  expect([connection.phase.value, bluetooth.listener]).toEqual(['asking-mac', undefined]);
});

test.each([
  [{ refusal: 'cancelled' }, undefined],
  [{ refusal: 'unavailable' }, 'unavailable'],
  [{ isInRange: false }, 'unreachable'],
])('with %o it stays off, and the trouble is %s', async (radio, trouble) => {
  const { connection, tab } = await pressed('gocube', radio);
  expect([connection.state.value, connection.trouble.value]).toEqual(['off', trouble]);
  expect(tab.app.messages.sheet.value !== undefined).toBe(trouble !== undefined);
});

test('a cube that drops out keeps its moves and its correction, and comes back by itself', async () => {
  const { tab, cube, bluetooth, connection, pass, inHand } = await pressed('gocube');
  connection.correct(SOLVED);
  cube.turn('F');
  bluetooth.leaveRange();
  await pass(2000);
  expect([connection.state.value, inHand(), tab.moves]).toEqual(['connecting', undefined, 'F|']);
  expect(tab.app.messages.banners.value).toHaveLength(1);
  cube.turn('D');
  bluetooth.isInRange = true;
  await pass(3000);
  expect([tab.cube, tab.app.messages.banners.value]).toEqual([oracleFacelets('F D'), []]);
});

test('a correction lasts into later visits, until the cube has been reset', async () => {
  const { browser, connection } = await pressed('gocube');
  connection.correct(SOLVED);
  const inLaterVisit = async (scramble) => (await pressed('gocube', { browser, scramble })).inHand();
  expect(await inLaterVisit('R U F')).toBe(oracleFacelets('F'));
  expect(await inLaterVisit('')).toBe(oracleFacelets(''));
  expect(await inLaterVisit('D')).toBe(oracleFacelets('D'));
});

test('it gives up on a cube that stays away, and at once when told to', async () => {
  const [away, dismissed] = [await pressed('gocube'), await pressed('gocube')];
  away.bluetooth.leaveRange();
  dismissed.bluetooth.leaveRange();
  dismissed.connection.disconnect();
  dismissed.bluetooth.isInRange = true;
  await Promise.all([away.pass(40_000), dismissed.pass(3000)]);
  expect([away.connection.state.value, dismissed.connection.state.value]).toEqual(['off', 'off']);
});

test.each([
  [false, 'connected'],
  [true, 'off'],
])('after a reload, with Disconnect pressed: %s, it is %s', async (disconnects, state) => {
  const { tab, connection, pass } = await pressed('gocube', { isPermitted: true });
  if (disconnects) connection.disconnect();
  await tab.reload();
  await tab.app.cubeLink.resume();
  await new Promise((resolve) => tab.app.cubeLink.connection.use(resolve));
  await pass(0);
  expect(tab.app.cubeLink.state.value).toBe(state);
});

test.each([
  [true, 'F D'],
  [false, 'R U'],
])('a scan corrects the cube only if it was not left: %s', async (stays, moves) => {
  const { tab, inHand } = await pressed('gocube');
  correctByScan(tab.app);
  await new Promise((resolve) => tab.app.navigation.withActivity(resolve));
  if (!stays) tab.screen.entry.show('start');
  tab.screen.entry.enterText('F D y');
  expect(inHand()).toBe(oracleFacelets(moves));
});
