// The package as a stranger gets it. Each way builds it from the source, in a copy of this folder.
import { chromium } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../support/chromium.js';
import { ENV, ROOT, scratch } from '../support/command.js';
import { oracleFacelets } from '../support/oracle.js';
import { serveFolder } from '../support/static-host.js';

const LEFT_OUT = ['.git', 'node_modules', 'dist', 'test-results', 'cases'];
const INSTALL_MS = 600_000;
const SOON = { timeout: 30_000 };

/** Without the NODE_ENV that Vitest sets, which a build would follow. */
const env = { ...ENV, NODE_ENV: undefined };
const runIn = async (cwd, command, ...words) =>
  (await promisify(execFile)(command, words, { cwd, env })).stdout;
const tool = (name) => join(ROOT, 'node_modules/.bin', name);

/** Each is given a copy of the source, and gives what to ask npm to install. */
const WAYS = {
  async pack(source) {
    symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
    const printed = await runIn(source, 'npm', 'pack', '--silent');
    return join(source, printed.trim().split('\n').at(-1));
  },
  async git(source) {
    const git = (...words) =>
      runIn(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...words);
    await git('init');
    await git('add', '.');
    await git('commit', '--no-gpg-sign', '--message', 'Source');
    return `git+${pathToFileURL(source).href}`;
  },
};

async function openPage(address) {
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(address);
  return page;
}

describe.each(Object.keys(WAYS))('installed from %s', (way) => {
  const folder = join(scratch, way);
  const command = join(folder, 'node_modules/.bin/cubist');
  const run = (...words) => runIn(folder, ...words);
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const checkTypes = (name) => run(tool('tsc'), '--noEmit', '--strict', '--module', 'nodenext', name);

  beforeAll(async () => {
    const source = join(scratch, `${way}-source`);
    cpSync(ROOT, source, {
      recursive: true,
      filter: (path) => path === ROOT || !LEFT_OUT.includes(basename(path)),
    });
    mkdirSync(folder);
    write('package.json', '{"type": "module"}');
    await run('npm', 'install', '--prefer-offline', '--no-audit', await WAYS[way](source));
  }, INSTALL_MS);

  test('the command runs, and nothing of the page was installed with it', async () => {
    expect(await run(command, 'show', 'R', '--format', 'facelets')).toBe(`${oracleFacelets('R')}\n`);
    expect(await run(command, 'solve', 'R U')).toContain("U' R'");
    const installed = readdirSync(join(folder, 'node_modules'));
    expect(installed.filter((name) => /^(three|gsap|preact|vite)$/.test(name))).toEqual([]);
  });

  test('the library imports, exports no more than it promises, and has types', async () => {
    write(
      'use.js',
      "import * as cubist from 'cubist'; console.log(Object.keys(cubist).join(), cubist.facelets(cubist.apply('R')))",
    );
    expect(await run(process.execPath, 'use.js')).toBe(
      `CubistError,analyse,apply,facelets,find,net,parse,picture,review,scramble,solve ${oracleFacelets('R')}\n`,
    );
    write(
      'use.ts',
      "import { apply, net } from 'cubist';\nimport 'cubist/node';\nnet(apply('R'), { scheme: 'wca' });\n// @ts-expect-error\nnet(apply('R'), { scheme: 'x' });",
    );
    expect(await checkTypes('use.ts')).toBe('');
  });

  test('the player has types, and imports in Node', async () => {
    write('player.js', "import 'cubist/player'; console.log('imported')");
    expect(await run(process.execPath, 'player.js')).toBe('imported\n');
    write('player.ts', "import 'cubist/player';\ndocument.createElement('cubist-player').play();");
    expect(await checkTypes('player.ts')).toBe('');
  });

  test('the player plays after a bundler', async () => {
    write('main.js', "import 'cubist/player';");
    write(
      'index.html',
      '<script type="module" src="./main.js"></script><cubist-player alg="R U" at="0" autoplay></cubist-player>',
    );
    await run(tool('vite'), 'build');
    const host = await serveFolder(join(folder, 'dist'));
    onTestFinished(host.close);
    const player = (await openPage(host.address)).locator('cubist-player');
    await expect.poll(() => player.getAttribute('data-facelets'), SOON).toBe(oracleFacelets('R U'));
  });

  test('`cubist web` serves an app that draws the cube and solves it', async () => {
    const server = spawn(command, ['web', '--port', '0', '--no-open'], { cwd: folder, env });
    onTestFinished(() => server.kill());
    const address = String((await once(server.stdout, 'data'))[0]).trim();
    const page = await openPage(`${address}#screen=solve&alg=R`);
    await page.locator('canvas').waitFor();
    await expect.poll(() => page.getByTestId('solution').getAttribute('data-moves'), SOON).toBe("R'");
  });
});
