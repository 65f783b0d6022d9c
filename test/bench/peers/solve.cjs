// min2phase.js on facelet strings from standard input, to at most 20 moves.
const min2phase = require('min2phase.js');

min2phase.initFull();
const search = new min2phase.Search();
for (const cube of require('node:fs').readFileSync(0, 'utf8').trim().split('\n'))
  console.log(search.solution(cube, 20));
