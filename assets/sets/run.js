// `npm run sets` makes the cases and algorithms of COLL, CMLL and ZBLL again, in a few minutes.
import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const { module } = await runnerImport(new URL('make.js', import.meta.url).pathname, { configFile: false });
for (const name of module.NAMES) {
  const file = new URL(`../../src/methods/sets/${name}.json`, import.meta.url);
  writeFileSync(file, JSON.stringify(module.makeSet(name)));
  console.log(name);
}
