// One solution of each case by cubing.js's twsearch. Each line of input is the layers, a colon, and the case's setup.
import { cube3x3x3 } from 'cubing/puzzles';
import { KPattern } from 'cubing/kpuzzle';
import { experimentalSolveTwsearch, setSearchDebug } from 'cubing/search';
import { readFileSync } from 'node:fs';

setSearchDebug({ logPerf: false });
const kpuzzle = await cube3x3x3.kpuzzle();

/** The way that a centre is turned does not show on a plain cube. */
function patternAfter(setup) {
  const { patternData } = kpuzzle.defaultPattern().applyAlg(setup);
  return new KPattern(kpuzzle, { ...patternData, CENTERS: kpuzzle.defaultPattern().patternData.CENTERS });
}

for (const line of readFileSync(0, 'utf8').split('\n')) {
  const [layers, setup] = line.split(':');
  const solution = await experimentalSolveTwsearch(kpuzzle, patternAfter(setup), {
    generatorMoves: [...layers],
  });
  console.log(`solution ${solution.toString()}`);
}
process.exit(0);
