// The programs that the engines' run needs, and how each is started and ended.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PACKAGES = { Xvfb: 'xvfb', 'firefox-esr': 'firefox-esr', WebKitWebDriver: 'webkit2gtk-driver' };

export function pathOf(program) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  return places.find((path) => existsSync(path));
}

/** What to tell someone who lacks any of these programs. */
export function adviceOn(programs) {
  const missing = programs.filter((program) => !pathOf(program));
  if (missing.length === 0) return undefined;
  const packages = missing.map((program) => PACKAGES[program]).join(' ');
  return `Not found: ${missing.join(', ')}. On Debian: sudo apt-get install ${packages}`;
}

/** Starts a program that says where it is to be found once it is ready. */
async function serve(command, words) {
  const child = spawn(command, words, { stdio: ['ignore', 'pipe', 'ignore'] });
  const stop = () => child.kill();
  process.on('exit', stop);
  const [said] = await Promise.race([once(child.stdout, 'data'), once(child, 'close').then(() => [])]);
  if (!said) throw new Error(`${command} ${words.join(' ')} ended before it was ready.`);
  return { at: String(said).trim(), stop };
}

export const startDisplay = () => serve('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1100x24']);

export const startCubist = () =>
  serve(process.execPath, ['dist/node/cli.js', 'web', '--port', '0', '--no-open']);
