import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

if (!findChromium()) {
  console.log('No Chromium was found (CHROMIUM_PATH can name one), so one is being installed.');
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get`;
  if (existsSync('/etc/debian_version'))
    run(`${apt} update && ${apt} install -y --no-install-recommends chromium chromium-headless-shell`);
  if (!findChromium()) run('npx playwright install chromium');
  if (!findChromium()) throw new Error('Chromium could not be installed. Install it and set CHROMIUM_PATH.');
}
