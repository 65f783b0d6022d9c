// `npm run bench` runs every benchmark; `npm run bench -- notation judge` runs those named.
import { cpus } from 'node:os';

const NAMES = ['notation', 'judge', 'solver', 'methods', 'scan', 'scene', 'player', 'keys', 'history'];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : NAMES;

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted) {
  if (!NAMES.includes(name))
    throw new Error(`There is no benchmark ${name}. There are: ${NAMES.join(', ')}.`);
  console.log(`\n${name}`);
  await import(`./${name}.js`);
}
