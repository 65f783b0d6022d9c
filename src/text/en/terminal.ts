// The command.
import type { JudgeCode } from '../../notation/judge.ts';
import { translatable } from '../translatable.ts';
import { list, plural } from './grammar.ts';

export const TERMINAL_TEXT = translatable('TERMINAL_TEXT', {
  help: `U D L R F B   turn that face clockwise; R' turns back, R2 is a half turn
M E S1 x y z  middle layers and the whole cube; (R U)3 repeats
S, scramble   scramble the cube
undo, redo    take back a move, or make it again
reset         start from a solved cube
solve         show moves that solve the cube
Q, quit       end with the summary`,
  noCube: 'The input is empty. Give a cube as moves, 54 letters or a net.',
  noMoves: 'The input is empty. Give some moves.',
  nothingToUndo: 'There is nothing to undo.',
  nothingToRedo: 'There is nothing to redo.',
  alreadySolved: 'The cube is already solved.',
  cubesDone: (count: number) => `${count} done`,
  wins: (name: string) => `${name} wins`,
  draw: 'draw',
  session: (name: string, count: number) => `${name}: ${plural(count, 'solve')}`,
  noSolvesWithMoves: 'No solve in the file has its moves, so there is nothing to review.',
  noScramble: 'No scramble was found. Write "Scramble:" before it, and the solution on the lines below.',
  review: {
    solve: (number: number) => `Solve ${number}`,
    noMethod: 'no steps. The cube ends unsolved, or the method is not clear; --method names it.',
    columns: ['Step', 'Case', 'Time', 'Recognition', 'STM', 'Moves'],
    looks: (count: number) => `${count} looks`,
    best: 'shortest',
    unproved: 'not found in time',
  },
  noSolves: 'The file has no 3x3x3 solves.',
  draws: (count: number) => `Draws: ${count}`,
  standardInput: 'standard input',
  noFile: (name: string) => `There is no file named ${name}.`,
  isFolder: (name: string) => `${name} is a folder, not a file.`,
  unreadable: (name: string, code: string) => `${name} cannot be read (${code}).`,
  unwritable: (code: string) => `The output cannot be written (${code}).`,
  notWritten: (name: string, code: string) => `${name} cannot be written (${code}).`,
  tooLarge: (name: string, limit: string) => `${name} is over the limit of ${limit}.`,
  notUnicode: (name: string, codePage: string) =>
    `${name} is not Unicode, so its encoding was guessed to be ${codePage}. Name another with --encoding.`,
  readAs: (name: string, codePage: string) => `${name} is not Unicode, and was read as ${codePage}.`,
  notPhoto: (name: string) => `${name} is not a JPEG, PNG or WebP picture.`,
  damagedPhoto: (name: string) => `${name} is damaged or cut short.`,
  megapixels: (count: number) => `${count} megapixels`,
  unsureStickers: (places: string) => `Check these stickers, counted row by row on each face: ${places}.`,
  looksMirrored: 'The centres run the other way round than on a cube from a shop. Are the photos mirrored?',
  portTaken: (port: number) =>
    `Port ${port} is already in use. Stop what uses it, or choose another with --port.`,
  portRefused: (port: number, code: string) =>
    `Port ${port} cannot be used (${code}). Choose another with --port.`,
  serving: 'Cubist is running. Press Ctrl+C to stop it.',
  onPhone: `Scan the code, or type the https address, on a phone on the same network.
The phone will warn that the connection is not private, because this computer made its own certificate.
Choose Advanced and Proceed, or in Safari Show Details and "visit this website".
Keep your solves in a hosted copy of Cubist: a phone saves them by address, and this address can change.`,
  otherAddresses: (urls: string[]) => `If the phone cannot reach that address, try: ${urls.join(' ')}`,
  noNetwork: 'This computer has no network address that a phone can use. Join a network and start again.',
  certificateNotKept: (path: string, code: string) =>
    `The certificate cannot be kept in ${path} (${code}). Set CUBIST_CACHE to a folder that you can write to.`,
  notOpened: 'No browser could be opened. Open the address yourself.',
  judgePlace: (caseNumber: number, line: number) =>
    caseNumber ? `Case ${caseNumber}, line ${line}` : `Line ${line}`,
  judge: {
    'no-cases': () => 'the input must begin with the number of cases.',
    'bad-count': (found) => `“${found}” is not a count of moves.`,
    'bad-move': (found) => `“${found}” is not a move. Write U, D, F, B, L or R, then + or -.`,
    'too-few': () => 'there are fewer moves than the count says.',
    'too-many': () => 'there are more moves than the count says.',
    'cut-short': () => 'the input ends before this case does.',
    'extra-case': (found) => `“${found}” follows the last case. Check the number of cases.`,
  } satisfies Record<JudgeCode, (found: string) => string>,
});

/** Why six photos do not give a cube. */
export const PHOTO_TEXT = translatable('PHOTO_TEXT', {
  'no-face': (names: string[]) =>
    `No face of a cube was found in ${names.join(', ')}. Show all nine stickers, straight on and in even light.`,
  'same-face': (names: string[]) => `${list(names)} show the same face. Each of the six is needed once.`,
  impossible: (cause: string) => `The cube in these pictures is impossible. ${cause}`,
});
