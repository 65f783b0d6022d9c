import { describe, expect, test } from 'vitest';
import { apply, SOLVED } from '../../src/cube/cube.ts';
import { readGreyStickers } from '../../src/cube/grey.ts';
import { readFacelets } from '../../src/cube/legality.ts';
import { aimAt, GOAL_NAMES, shortestWays } from '../../src/methods/named-goals.ts';
import { format } from '../../src/notation/format.ts';
import { movesOf } from '../../src/notation/parse.ts';
import { runJob } from '../../src/solve/find/job.ts';
import { FACE_TURNS, layersNamed, readLayers } from '../../src/solve/find/layers.ts';
import { Reach } from '../../src/solve/find/reach.ts';
import { findNow, findWith } from '../../src/solve/find/run.ts';
import { Search } from '../../src/solve/find/search.ts';
import { formatFound } from '../../src/solve/find/solutions.ts';
import { shapeOf, solvedStates, spaceOf } from '../../src/solve/find/space.ts';
import { TableStore } from '../../src/solve/find/tables.ts';
import { pick, seededRandom } from '../../src/solve/random.ts';
import { findMessage } from '../../src/text/find.ts';
import { cases } from '../support/cubes.js';
import { AXIS_OF, goalTest, labelsAfter, permutationOf, turned } from '../support/goal-oracle.js';
import { oracleFacelets } from '../support/oracle.js';

const store = new TableStore(2 ** 28);
const cubeAfter = (moves) => apply(SOLVED, movesOf(moves));
const queryOf = (cube, { goal = 'solved', moves = 'UDLRFB', shown, ...more } = {}) => ({
  ...aimAt(goal, cube, shown).value,
  layers: layersNamed(moves),
  ...more,
});
const find = (cube, options) => findNow(queryOf(cube, options), store);
const list = (cube, options) => find(cube, options).value.solutions.map(formatFound);
const lengthOf = (text) => text.split(' ').filter(Boolean).length;
const byText = (a, b) => (a < b ? -1 : 1);
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";

describe('outside facts', () => {
  const { algorithms, steps } = cases('find.json');

  test.each(['RU', 'RUF', 'RUD', 'RUL'])(
    'the last-layer cases in %s have twsearch’s lengths and counts',
    (moves) => {
      const chosen = algorithms.filter((each) => each.moves === moves);
      expect(chosen).toHaveLength(10);
      for (const { cube, shortest, count } of chosen) {
        const solutions = list(readFacelets(cube).value, { moves, count: 'all' });
        expect(solutions.map(lengthOf)).toEqual(Array(count).fill(shortest));
        for (const solution of solutions) expect(oracleFacelets(`(${solution})'`)).toBe(cube);
      }
    },
  );

  test('each step of six scrambles has its known length, and every solution does it', () => {
    for (const { scramble, shortest } of steps)
      for (const [goal, length] of Object.entries(shortest)) {
        const start = labelsAfter(scramble);
        const results = shortestWays(goal, cubeAfter(scramble)).map((moves) => [
          moves.length,
          goalTest(goal, start)(labelsAfter(`${scramble} ${format(moves)}`)),
        ]);
        expect(new Set(results.map(String))).toEqual(new Set([`${length},true`]));
      }
  });

  test.each([
    ['cross', [1, 15, 158, 1394, 9809, 46_381, 97_254, 34_966, 102]],
    ['eo', [1, 2, 25, 202, 620, 900, 285, 13]],
    ['eoline', [1, 9, 91, 851, 6831, 41_703]],
    ['first-block', [1, 12, 132, 1406, 14_099, 122_279]],
    ['xcross', [1, 15, 172, 1950, 21_535]],
    ['eocross', [1, 15, 178, 1982, 21_041]],
  ])('the states of %s at each distance are the known numbers', (goal, counts) => {
    const shapes = queryOf(SOLVED, { goal }).target.map((pattern) =>
      shapeOf(pattern, SOLVED, Reach.of(FACE_TURNS)),
    );
    const { shape } = shapes.find(Boolean);
    const space = spaceOf(shape, FACE_TURNS);
    const seen = new Set();
    const isNew = (state) => seen.size < seen.add(String.fromCharCode(...state.sort((a, b) => a - b))).size;
    const neighbours = (state) =>
      FACE_TURNS.turns.map((_, turn) => state.map((row) => space.rowsAfter[row + turn]));
    const layers = [solvedStates(shape, space).filter(isNew)];
    while (layers.length < counts.length)
      layers.push(layers.at(-1).flatMap((state) => neighbours(state).filter(isNew)));
    expect(layers.map(({ length }) => length)).toEqual(counts);
  });
});

/** Turns that commute are sorted, so that any one order of them compares equal. */
function normal(solution) {
  const runs = [];
  for (const move of solution
    .split(' ')
    .filter(Boolean)
    .map((name) => name.replace(/^(.)w/, (_, face) => face.toLowerCase())))
    if (AXIS_OF[runs.at(-1)?.[0][0]] === AXIS_OF[move[0]]) runs.at(-1).push(move);
    else runs.push([move]);
  return runs.map((run) => run.sort(byText).join(' ')).join(' ');
}

/** Tries every order of every turn. A solution is dropped if some order of it meets the goal early. */
function bruteForce(start, isMet, layers, longest) {
  const [solutions, early] = [new Set(), new Set()];
  const walk = (labels, path, run, hasMet) => {
    const meetsNow = isMet(labels);
    if (meetsNow) (hasMet ? early : solutions).add(normal(path.join(' ')));
    if (path.length === longest) return;
    for (const layer of layers.filter((each) => !run.includes(each)))
      for (const move of [layer, `${layer}2`, `${layer}'`]) {
        const nextRun = AXIS_OF[run[0]] === AXIS_OF[layer] ? [...run, layer] : [layer];
        walk(turned(labels, permutationOf(move)), [...path, move], nextRun, hasMet || meetsNow);
      }
  };
  walk(start, [], [], false);
  return [...solutions].filter((solution) => !early.has(solution));
}

function randomProblem(random, layerCount, scrambleLength) {
  const layers = [
    ...new Set(Array.from({ length: layerCount }, () => pick([...'UURRFDLBMMESrulf'], random))),
  ];
  const turnOf = (names) => pick(names, random) + pick(['', '2', "'"], random);
  const isInGroup = random(3) > 0;
  const scramble = Array.from({ length: scrambleLength }, (_, at) =>
    turnOf(isInGroup || at > 0 ? layers : [...'URFDLB']),
  ).join(' ');
  const start = labelsAfter(scramble);
  const goal = pick([...GOAL_NAMES, 'grey', 'grey', 'grey'], random);
  if (goal !== 'grey')
    return { scramble, layers, start, cube: cubeAfter(scramble), goal, isMet: goalTest(goal, start) };
  const keep = 2 + random(5);
  const letters = Array.from(oracleFacelets(scramble), (letter, place) =>
    place % 9 === 4 || random(keep) === 0 ? letter : undefined,
  );
  const isMet = goalTest(
    'solved',
    start,
    start.filter((_, place) => letters[place]),
  );
  return { scramble, layers, start, ...readGreyStickers(letters), goal: 'solved', isMet };
}

describe('against brute force', () => {
  test('no solution is missing, repeated or wrong, on random goals and layers', () => {
    const random = seededRandom(23);
    let total = 0;
    for (let round = 0; round < 250; round++) {
      const { scramble, layers, start, cube, shown, goal, isMet } = randomProblem(
        random,
        2 + random(3),
        1 + random(4),
      );
      const maxLength = layers.length > 3 ? 4 : 5;
      const found = find(cube, { goal, shown, moves: layers.join(''), count: 'all', maxLength });
      const solutions = found.ok ? found.value.solutions.map(formatFound) : [];
      const problem = `${goal} of ${scramble} in ${layers.join('')}`;
      expect([problem, solutions.map(normal).sort(byText)]).toEqual([
        problem,
        bruteForce(start, isMet, layers, maxLength).sort(byText),
      ]);
      expect(solutions.map(lengthOf)).toEqual(solutions.map(lengthOf).sort((a, b) => a - b));
      total += solutions.length;
    }
    expect(total).toBeGreaterThan(1000);
  });

  test('a goal is unreachable exactly where no cube of a small group meets it', () => {
    const random = seededRandom(5);
    const verdicts = new Set();
    for (let round = 0; round < 150; round++) {
      const { scramble, start, cube, shown, goal, isMet } = randomProblem(random, 3, 1 + random(2));
      const moves = pick(['U', 'RL', 'UDE', 'RMr', 'ME', 'MES', 'FSB'], random);
      const reached = new Map([[start.join(), start]]);
      for (const labels of reached.values())
        for (const next of [...moves].map((layer) => turned(labels, permutationOf(layer))))
          reached.set(next.join(), next);
      const { ok } = find(cube, { goal, shown, moves });
      expect([scramble, goal, moves, ok]).toEqual([scramble, goal, moves, [...reached.values()].some(isMet)]);
      verdicts.add(ok);
    }
    expect(verdicts.size).toBe(2);
  });
});

test.each([
  [T_PERM, 'RU', 'solved', 'corner-order'],
  ["M' U M' U M' U2 M U M U M U2", 'RUD', 'solved', 'flipped-edge'],
  ['F', 'RUD', 'eo', 'flipped-edge'],
  ['L', 'RU', 'cross', 'piece'],
  ["R U R' U R U2 R'", 'MU', 'oll', 'twisted-corner'],
  [T_PERM, 'RUD', 'solved', undefined],
  [T_PERM, 'RU', 'oll', undefined],
  ["F2 U' M' U2 M U' F2", 'RU', 'solved', undefined],
])('%s in %s to %s has the obstacle %s', (scramble, moves, goal, obstacle) => {
  expect(find(cubeAfter(scramble), { moves, goal }).error?.obstacle).toBe(obstacle);
});

test.each([
  ['Sune', "R U R' U R U2 R'", 'UDLRFB', 1],
  ['T-perm', T_PERM, 'RUF', 2],
  ['J-perm', "R U R' F' R U R' U' R' F R2 U' R'", 'RUF', 2],
])('the usual %s ranks near the top of its length', (_, algorithm, moves, worst) => {
  const { length } = movesOf(algorithm);
  const { solutions } = find(cubeAfter(`(${algorithm})'`), {
    moves,
    auf: true,
    count: 'all',
    maxLength: length,
  }).value;
  const rivals = solutions.map((found) => format(found.moves)).filter((text) => lengthOf(text) === length);
  expect(rivals.length).toBeGreaterThan(2 * worst);
  expect(rivals.slice(0, worst)).toContain(algorithm);
});

test('free turns of the top are in brackets, and never begin or end the moves', () => {
  const scramble = "U2 R U2 R' U' R U' R' U";
  const solutions = list(cubeAfter(scramble), { moves: 'RUD', auf: true, count: 12 });
  expect([solutions[0], new Set(solutions).size]).toEqual(["(U') R U R' U R U2 R' (U2)", 12]);
  for (const solution of solutions) {
    expect(oracleFacelets(`${scramble} ${solution}`)).toBe(oracleFacelets(''));
    expect(solution.replace(/\(.*?\)/g, '').trim()).toMatch(/^(D\S? )?R.*R\S?( D\S?)?$/);
  }
  expect(list(cubeAfter('U'), { auf: true, count: 3 })).toEqual(["(U')"]);
});

test('a block that stands gives Roux’s goals their colours, wherever the centres are', () => {
  expect(list(cubeAfter("M' R U"), { goal: 'second-block', moves: 'RU' })).toEqual(["U' R'"]);
});

test('an obstacle is put into words', () => {
  expect(findMessage(find(cubeAfter(T_PERM), { moves: 'RU' }).error, 'RU', 'en')).toBe(
    'Turns of RU can never reach this goal: they cannot put the corners in this order.',
  );
});

test('a search that is stopped, or too large, says so', () => {
  const cube = cubeAfter("D2 L2 R2 B' U2 B R2 U2 F2 R' F' D' L R' U' L2 D2 R");
  let jobs = 0;
  const stopped = findNow(queryOf(cube), new TableStore(2 ** 20), () => jobs++ > 60);
  expect(stopped.value).toMatchObject({ solutions: [], complete: false });
  expect(findNow(queryOf(cube), new TableStore(2 ** 10)).error).toMatchObject({ code: 'too-large' });
  expect(find(cube, { maxLength: 6 }).value).toEqual({ solutions: [], complete: true, searchedBelow: 7 });
});

test('threads that share the tables report each solution once, as one thread would', async () => {
  const query = queryOf(cubeAfter(`(${T_PERM})'`), { moves: 'RUF', count: 'all', maxLength: 16 });
  const jobsDone = [0, 0, 0];
  const [local, ...threads] = jobsDone.map(
    (_, at) => async (job) => (jobsDone[at]++, runJob(structuredClone(job))),
  );
  const reported = [];
  await findWith({ local, threads }, new Search(query, new TableStore(2 ** 26, true)), {
    onProgress: ({ found }) => reported.push(...found),
  });
  expect(reported).toEqual(findNow(query, store).value.solutions);
  expect(jobsDone).not.toContain(0);
});

test('grey centres are worked out, and stickers that no pieces have are refused', () => {
  const letters = Array.from(oracleFacelets('R U'), (letter, place) =>
    place === 4 || place > 30 ? undefined : letter,
  );
  const { cube, shown } = readGreyStickers(letters);
  expect(list(cube, { shown })).toEqual(["U' R'"]);
  expect(readGreyStickers(letters.with(7, 'U').with(19, 'D'))).toBeUndefined();
  expect(aimAt('cross', cube, shown).error).toEqual({ code: 'grey-goal' });
});

test.each([
  ['<R, U, Rw>', true],
  ['RUx', false],
  ['R2U', false],
  ['', false],
])('the layers %j are read: %s', (text, ok) => {
  expect(readLayers(text).ok).toBe(ok);
});
