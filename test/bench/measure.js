import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const CLI = join(import.meta.dirname, '../../dist/node/cli.js');

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The median time of each task, taken in turn so that a noisy moment hits them alike. */
export function race(rounds, ...tasks) {
  const times = tasks.map(() => []);
  for (let round = 0; round < rounds; round++) {
    tasks.forEach((task, index) => {
      const start = performance.now();
      task();
      times[index].push(performance.now() - start);
    });
  }
  return times.map(median);
}

export function node(words, input, env) {
  const result = spawnSync(process.execPath, words, {
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (result.status !== 0) throw new Error(result.stderr);
  return result;
}

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
// Through a small launcher, because a process forked from this one would begin with this one's peak memory.
const LAUNCHER = `require('child_process').spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;

/** Runs the command for its output and its peak memory. */
export function weighed(words, input) {
  const { stdout, stderr } = node(['-e', LAUNCHER, '--', '--import', REPORT_MEMORY, CLI, ...words], input);
  return { stdout, megabytes: Number(stderr) / 1024 };
}

export const peer = (name) => join(import.meta.dirname, 'peers', name);

export function report(what, figures, target, met) {
  console.log(`  ${what}: ${figures}${target ? ` (target ${target}: ${met ? 'met' : 'MISSED'})` : ''}`);
}
