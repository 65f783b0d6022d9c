// Takes every journey in Firefox and in WebKit, or in the engines named as arguments.
import assert from 'node:assert/strict';
import { mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { startFirefox } from './firefox.js';
import { JOURNEYS } from './journeys.js';
import { adviceOn, startCubist, startDisplay } from './programs.js';
import { DESK, Visitor } from './visitor.js';
import { startWebKit } from './webkit.js';

const ENGINES = {
  firefox: { program: 'firefox-esr', start: startFirefox },
  webkit: { program: 'WebKitWebDriver', start: startWebKit },
};

function refusalOf(names) {
  if (names.some((name) => !ENGINES[name])) return `The engines are ${Object.keys(ENGINES).join(' and ')}.`;
  return adviceOn(['Xvfb', ...names.map((name) => ENGINES[name].program)]);
}

/** Each part leaves in `stops` what ends it, so that a failure halfway leaves nothing running. */
async function arrive(name, stops) {
  const folder = resolve('test-results/engines', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const display = await startDisplay();
  stops.unshift(display.stop);
  const cubist = await startCubist();
  stops.unshift(cubist.stop);
  const home = join(folder, 'home');
  mkdirSync(home);
  const driver = await ENGINES[name].start({ PATH: process.env.PATH, HOME: home, DISPLAY: `:${display.at}` });
  stops.unshift(driver.close);
  return new Visitor(driver, cubist.at, folder);
}

async function take(journey, visitor, test) {
  await visitor.driver.resize(DESK);
  try {
    await journey(visitor, (words) => test.diagnostic(words));
  } catch (error) {
    await visitor.keep(`failed-${journey.name}`);
    throw error;
  }
  assert.deepEqual(await visitor.faults(), []);
}

function travelIn(name) {
  const stops = [];
  let visitor;
  before(async () => {
    visitor = await arrive(name, stops);
    console.log(`${visitor.driver.version}, with screenshots in ${visitor.folder}`);
  });
  after(async () => {
    for (const stop of stops) await Promise.allSettled([stop()]);
  });
  for (const [title, journey] of Object.entries(JOURNEYS))
    void it(title, (test) => take(journey, visitor, test));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES);
const refusal = refusalOf(names);
if (refusal) {
  console.error(refusal);
  process.exit(1);
}
// An exit, unlike a signal, ends the programs that were started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
for (const name of names) void describe(name, () => travelIn(name));
