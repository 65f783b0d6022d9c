// On shallow tables, which give the same answers as the real ones. The command's tests use those.
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { solverJobs } from '../../src/app/services/jobs.ts';
import { fileCache } from '../../src/cli/threads/file-cache.ts';
import { apply, SOLVED } from '../../src/cube/cube.ts';
import { format } from '../../src/notation/format.ts';
import { axes } from '../../src/solve/coordinates/axes.ts';
import { cachedOrBuilt, bytesIn, buildTable } from '../../src/solve/coordinates/cache.ts';
import { eightOf, twistOf } from '../../src/solve/coordinates/coordinates.ts';
import { spotsOf } from '../../src/solve/coordinates/spots.ts';
import { ALL_TURNS, moveOf, turnsIn } from '../../src/solve/coordinates/turns.ts';
import { PartSearch } from '../../src/solve/optimal/part-search.ts';
import { SolverPool, Proof } from '../../src/solve/optimal/proof.ts';
import { OptimalSearch } from '../../src/solve/optimal/search.ts';
import { optimalTableSpec, tablesIn } from '../../src/solve/optimal/tables.ts';
import { randomMovesScramble } from '../../src/solve/random-turns.ts';
import { seededRandom } from '../../src/solve/random.ts';
import { movesIn, untimed } from '../../src/solve/solver.ts';
import { search } from '../../src/solve/two-phase/solve.ts';
import { scratch } from '../support/command.js';
import { cubeAfter } from '../support/cubes.js';
import { oracleSolves } from '../support/oracle.js';

const spec = optimalTableSpec(7);
const buffer = new SharedArrayBuffer(bytesIn(spec));
Array.from(buildTable(spec, buffer));
const tables = tablesIn(buffer);

test('the search gives the known counts of cubes at each distance', () => {
  const optimal = new OptimalSearch(tables);
  const key = (cube) => Buffer.from(cube).toString('latin1');
  const cubes = new Map([[key(SOLVED), SOLVED]]);
  for (let round = 0; round < 4; round++) {
    const turned = [...cubes.values()].flatMap((cube) =>
      turnsIn(ALL_TURNS).map((turn) => apply(cube, [moveOf(turn)])),
    );
    for (const cube of turned) cubes.set(key(cube), cube);
  }
  const counts = [0, 0, 0, 0, 0];
  for (const cube of cubes.values()) {
    const spots = spotsOf(cube);
    counts[counts.findIndex((_, length) => optimal.find(spots, length, ALL_TURNS))]++;
  }
  expect(counts).toEqual([1, 18, 243, 3240, 43_239]);
});

test('no table overestimates: along any walk, each distance starts at 0 and changes by at most 1', () => {
  const { orientations, corners } = tables;
  const read = new Int32Array(12);
  const distancesOf = (spots) => [
    corners.at(corners.indexOf(eightOf(spots, 0), twistOf(spots), twistOf(spots), 0)),
    ...axes().contributions.map((contributions) => {
      axes().read(spots, contributions, read);
      return [0, 4, 8].map((at) => orientations.at(orientations.indexOf(...read.subarray(at, at + 4))));
    }),
  ];
  const random = seededRandom(17);
  const faults = [];
  for (let walk = 0; walk < 1500; walk++) {
    const moves = randomMovesScramble(random).slice(0, 9);
    let before = [0, 0, 0, 0];
    for (let length = 1; length <= moves.length; length++) {
      const [corner, own, inverse] = distancesOf(spotsOf(apply(SOLVED, moves.slice(0, length))));
      const now = [corner, ...own];
      if (now.some((distance, at) => Math.abs(distance - before[at]) > 1) || Math.max(...inverse) > length)
        faults.push(format(moves.slice(0, length)));
      before = now;
    }
  }
  expect(faults).toEqual([]);
});

test('it agrees with the default solver within 11 moves, also on symmetric cubes and those of half turns', () => {
  const parts = new PartSearch(buffer);
  const random = seededRandom(11);
  const symmetric = [
    'U2 D2 F2 B2 L2 R2',
    "U D' R L' F B' U D'",
    "F2 B2 U D' R2 L2 U D'",
    '(R L F B)2',
    'U D',
    'R2 F2 B2 L2 D R2 F2 B2 L2',
    'x M2 U M',
  ];
  const scrambles = Array.from({ length: 40 }, (_, at) =>
    format(randomMovesScramble(random).slice(0, 4 + (at % 8))),
  );
  for (const text of [...symmetric, ...scrambles]) {
    const cube = cubeAfter(text);
    let moves;
    for (let length = 0; !moves; length++) moves = parts.find({ cube, length, number: 0 });
    expect([text, moves.length]).toEqual([text, search(cube, untimed(20)).moves.length]);
    expect(oracleSolves(`${text} ${format(moves)}`)).toBe(true);
  }
});

describe('a proof', () => {
  const kept = { allocate: () => buffer, read: async () => true };
  const pool = () =>
    new SolverPool(
      [0, 1].map(() => solverJobs(() => 0, kept, spec)),
      quick(),
    );
  const quick = () => {
    let ticks = 0;
    return solverJobs(() => (ticks += 100), kept, spec);
  };
  const TWELVE = "L2 F' R U' R2 D' L R' B' U F2 D";

  test('rules out one length after another', async () => {
    const ruledOut = new Set();
    const solution = await new Proof(cubeAfter(TWELVE), pool(), ({ fewest }) => ruledOut.add(fewest))
      .solution;
    expect([[...ruledOut], solution.shortest]).toEqual([[...Array(13).keys()], true]);
    expect(oracleSolves(`${TWELVE} ${format(movesIn(solution))}`)).toBe(true);
  });

  test('that is stopped gives the best so far, and does not call it shortest', async () => {
    const text = format(randomMovesScramble(seededRandom(1)));
    const proof = new Proof(
      cubeAfter(text),
      pool(),
      ({ fewest }) => fewest === 5 && queueMicrotask(() => proof.stop()),
    );
    const solution = await proof.solution;
    expect([solution.shortest, oracleSolves(`${text} ${format(movesIn(solution))}`)]).toEqual([false, true]);
  });

  test('fails where a thread has no tables, rather than take its silence for proof', async () => {
    const unshared = { allocate: () => new ArrayBuffer(8), read: async () => true };
    const broken = { ...solverJobs(() => 0, unshared), loadTables: async () => undefined };
    await expect(
      new Proof(cubeAfter('R'), new SolverPool([broken], quick()), () => undefined).solution,
    ).rejects.toThrow('no tables');
  });
});

describe('the cache', () => {
  const small = {
    name: 'squares',
    words: 1000,
    fill: (block) => (block.set(block.map((_, at) => at * at)), [1]),
  };
  const folder = join(scratch, 'cache');
  const file = join(folder, 'squares.bin');
  async function load(cache = folder) {
    vi.stubEnv('CUBIST_CACHE', cache);
    let wasMade = false;
    const block = new Int32Array(await cachedOrBuilt(small, fileCache, () => (wasMade = true)));
    expect(block[999]).toBe(998_001);
    return wasMade;
  }

  test.each([
    ['cut short', () => truncateSync(file, 2000)],
    ['too long', () => writeFileSync(file, 'more', { flag: 'a' })],
    [
      'one bit wrong',
      () =>
        writeFileSync(
          file,
          readFileSync(file).map((byte, at) => (at === 2003 ? byte ^ 128 : byte)),
        ),
    ],
    ['all zeros', () => writeFileSync(file, Buffer.alloc(statSync(file).size))],
  ])('is used, and made again when it is %s', async (_, spoil) => {
    await load();
    expect(await load()).toBe(false);
    spoil();
    expect([await load(), await load(), readdirSync(folder)]).toEqual([true, false, ['squares.bin']]);
  });

  test('may be made by several at once', async () => {
    const shared = join(scratch, 'shared');
    expect(await Promise.all([load(shared), load(shared), load(shared)])).toContain(true);
    expect([await load(shared), readdirSync(shared)]).toEqual([false, ['squares.bin']]);
  });

  test('is read where it cannot be written, and done without where it cannot be had', async () => {
    await load();
    chmodSync(folder, 0o555);
    expect(await load()).toBe(false);
    chmodSync(folder, 0o755);
    const underAFile = join(file, 'cache');
    expect([await load(underAFile), await load(underAFile), existsSync(underAFile)]).toEqual([
      true,
      true,
      false,
    ]);
  });
});
