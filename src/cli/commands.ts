import { Option } from 'commander';
import { DEFAULT_SCRAMBLER, MOST_THREADS, REVIEW_METHODS, SOLVER_NAMES } from '../cube/strategies.ts';
import { MASK_NAMES, PICTURE_SIZES, PICTURE_VIEWS } from '../picture/options.ts';
import { choice, encoding, file, json, notation, scheme, scrambler, seed, wholeNumber } from './options.ts';

export interface CommandSpec {
  /** The name, and its arguments as commander writes them. */
  readonly usage: string;
  readonly summary: string;
  readonly options: readonly Option[];
  readonly examples: readonly string[];
  /** Loaded when it is wanted, so that no command pays for another's start-up. */
  readonly load: () => Promise<{ run: (...values: never[]) => Promise<void> }>;
}

const MOST_REPEATS = 1_000_000_000;

export const COMMANDS: readonly CommandSpec[] = [
  {
    usage: 'play',
    summary: 'the classic CUBE> console (the default)',
    options: [
      new Option('--scramble <moves>', 'start from this cube'),
      seed,
      scrambler('classic'),
      scheme,
      notation('classic'),
      encoding,
    ],
    examples: ['cubist play --scramble BRF2F --lang ko'],
    load: () => import('./play.ts'),
  },
  {
    usage: 'web',
    summary: 'serve the 3D app on this machine and open it',
    options: [
      wholeNumber('--port <n>', 'the port on 127.0.0.1; 0 takes a free one', 0, 65535).default(5373),
      new Option('--no-open', 'do not open a browser'),
      new Option('--lan', 'also serve phones on this network, by HTTPS at the next port'),
    ],
    examples: ['cubist web --port 8080'],
    load: () => import('./web.ts'),
  },
  {
    usage: 'show [moves...]',
    summary: 'print the cube after some moves, or a cube given by its stickers',
    options: [
      file,
      encoding,
      choice('--format <name>', 'how to print it', ['net', 'facelets'], 'net'),
      scheme,
      notation('standard'),
    ],
    examples: [`cubist show "R U R' U'" --scheme wca`],
    load: () => import('./show.ts'),
  },
  {
    usage: 'judge [file]',
    summary: 'answer Baekjoon problem 5373, from a file or standard input',
    options: [encoding],
    examples: ['cubist judge < cases.txt'],
    load: () => import('./judge.ts'),
  },
  {
    usage: 'scramble',
    summary: 'print scrambles, one a line',
    options: [
      wholeNumber('--count <n>', 'how many', 1, MOST_REPEATS).default(1),
      seed,
      scrambler(DEFAULT_SCRAMBLER),
    ],
    examples: ['cubist scramble --count 5 --seed 1'],
    load: () => import('./scramble.ts'),
  },
  {
    usage: 'solve [cube...]',
    summary: 'solve a cube given as moves, facelets, colour letters or a net',
    options: [
      file,
      encoding,
      new Option('--batch', 'read one cube a line, and print one line for each'),
      wholeNumber(
        '--threads <n>',
        'for a batch or the optimal solver; every core by default',
        1,
        MOST_THREADS,
      ),
      choice('--method <name>', 'the solver', SOLVER_NAMES, 'two-phase'),
      wholeNumber(
        '--max-length <n>',
        'fail unless the solution has at most this many moves',
        0,
        MOST_REPEATS,
      ),
      wholeNumber('--time <ms>', 'look for shorter solutions for this long', 0, MOST_REPEATS),
      json,
      scheme,
      notation('standard'),
    ],
    examples: [`cubist solve "R U F"`, 'cubist scramble --count 100 | cubist solve --batch --time 100'],
    load: () => import('./solve.ts'),
  },
  {
    usage: 'find [cube...]',
    summary: 'find the shortest ways to a goal, in the layers that you choose',
    options: [
      file,
      encoding,
      new Option('--batch', 'read one cube a line'),
      new Option(
        '--goal <name>',
        'solved (the default), cross, xcross, eo, eoline, eocross, first-block, second-block, f2l, oll or cmll',
      ),
      new Option('--moves <letters>', 'the layers that may turn, such as RUD, MU or RUrM; UDLRFB by default'),
      new Option('--auf', 'turns of the top before and after are free'),
      wholeNumber('--count <n>', 'how many solutions; 1 by default', 1, MOST_REPEATS).conflicts('all'),
      new Option('--all', 'every shortest solution, or every one up to --max-length'),
      wholeNumber('--max-length <n>', 'look no further than this many moves', 0, MOST_REPEATS),
      wholeNumber('--time <ms>', 'stop after this long, for each cube', 0, MOST_REPEATS),
      wholeNumber('--threads <n>', 'every core by default', 1, MOST_THREADS),
      json,
      notation('standard'),
    ],
    examples: [
      `cubist find "R U2 R' U' R U' R'" --moves RU --count 5`,
      'cubist scramble | cubist find --goal xcross --all',
    ],
    load: () => import('./find.ts'),
  },
  {
    usage: 'scan <photos...>',
    summary: 'read a cube from six photos, a face each, in any order and any way up',
    options: [json],
    examples: ['cubist scan photos/*.jpg | cubist solve'],
    load: () => import('./scan.ts'),
  },
  {
    usage: 'analyse [moves...]',
    summary: 'say what an algorithm does',
    options: [file, encoding, json, notation('standard')],
    examples: [`cubist analyse "[R U R', D]"`],
    load: () => import('./analyse.ts'),
  },
  {
    usage: 'algorithms <set>',
    summary: 'list the cases of f2l, oll, pll, coll, cmll or zbll, with their algorithms',
    options: [new Option('--json', 'print a line of JSON for each case')],
    examples: ['cubist algorithms zbll --json'],
    load: () => import('./algorithms.ts'),
  },
  {
    usage: 'review <file>',
    summary: "cut the solves of a timer's file, or a reconstruction, into their steps",
    options: [
      encoding,
      new Option('--best', "add each step's shortest moves"),
      choice('--method <name>', 'the method; by default it is told from the moves', REVIEW_METHODS),
      json,
      notation('standard'),
    ],
    examples: ['cubist review cstimer.txt --best'],
    load: () => import('./review.ts'),
  },
  {
    usage: 'picture [cube...]',
    summary: 'draw a cube given as text, as SVG or PNG',
    options: [
      file,
      encoding,
      choice('--view <name>', 'what to draw', PICTURE_VIEWS, 'cube'),
      choice('--mask <name>', 'grey what does not matter to a stage', MASK_NAMES),
      new Option('--case', 'draw the cube that the moves solve'),
      new Option('--arrows', 'draw an arrow from each piece to its home'),
      wholeNumber('--size <px>', 'the width', PICTURE_SIZES.least, PICTURE_SIZES.most).default(
        PICTURE_SIZES.usual,
      ),
      new Option('--out <file>', 'write a file: PNG if its name ends so, and otherwise SVG'),
      scheme,
      notation('standard'),
    ],
    examples: [`cubist picture "R U R' U R U2 R'" --case --view top --mask oll --out sune.svg`],
    load: () => import('./picture.ts'),
  },
  {
    usage: 'duel <solver> <rival>',
    summary: `compare two of ${SOLVER_NAMES.join(', ')} on the same scrambles`,
    options: [wholeNumber('--rounds <n>', 'how many scrambles', 1, MOST_REPEATS).default(100), seed],
    examples: ['cubist duel two-phase undo --rounds 1000 --seed 1'],
    load: () => import('./duel.ts'),
  },
  {
    usage: 'stats <file>',
    summary: 'print the figures of a file from csTimer, Cubist or another timer',
    options: [encoding, json],
    examples: ['cubist stats cstimer.txt'],
    load: () => import('./stats.ts'),
  },
];
