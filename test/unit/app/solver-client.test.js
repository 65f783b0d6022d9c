import { expect, test } from 'vitest';
import { SolverClient } from '../../../src/app/solver/client.ts';
import { openTab } from '../../support/world.js';

async function setUp() {
  const tab = await openTab('', { frameMs: 100 });
  return [tab, new SolverClient(tab.newPorts())];
}

const scramble = (worker) => worker.scramble('random-moves');

test('a worker that is silent for 20 seconds is ended with all its jobs, and the next job is answered', async () => {
  const [tab, client] = await setUp();
  const first = client.ask(scramble);
  tab.wait(19_900);
  const second = client.ask(scramble);
  expect(tab.workersEnded).toBe(0);
  tab.wait(100);
  expect([await first, await second, tab.workersEnded]).toEqual([undefined, undefined, 1]);
  const third = client.ask(scramble);
  await tab.answer();
  tab.wait(60_000);
  expect([(await third).length, tab.workersEnded]).toEqual([25, 1]);
});

test('a job that reports progress may also be silent for as long as it has run', async () => {
  const [tab, client] = await setUp();
  let report;
  const asked = client.ask((_, onProgress) => new Promise(() => (report = onProgress)));
  tab.wait(15_000);
  report();
  tab.wait(34_900);
  expect(tab.workersEnded).toBe(0);
  tab.wait(100);
  expect([await asked, tab.workersEnded]).toEqual([undefined, 1]);
});

test('a job that fails gives nothing', async () => {
  const [, client] = await setUp();
  expect(await client.ask(() => Promise.reject(new Error('crashed')))).toBeUndefined();
});

test('the real drill reports a hung worker, and Next tries again', async () => {
  const tab = await openTab('#screen=practice&page=drills', { frameMs: 100 });
  const { drill } = tab.screen;
  tab.screen.choose({ drillMode: 'real' });
  tab.wait(20_000);
  await tab.answer();
  expect([drill.asked.value, drill.search.failure.value]).toEqual([undefined, { code: 'no-solver' }]);
  tab.send('next');
  await tab.answer();
  expect(drill.search.failure.value).toBeUndefined();
  expect(drill.asked.value.scramble).not.toHaveLength(0);
});
