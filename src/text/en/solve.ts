// The Solve screen, and following a solution there or in Learn.
import type { SolverName } from '../../cube/strategies.ts';
import { translatable } from '../translatable.ts';
import { plural } from './grammar.ts';

export const SOLVE_TEXT = translatable('SOLVE_TEXT', {
  title: 'Solve your cube',
  steps: ['Show its six faces', 'Follow about 20 moves', 'Solved'],
  ways: {
    camera: ['Scan it with the camera', 'Show each face, in any order'],
    photos: ['Use six photos', 'Choose, drop or paste them'],
    smart: ['Use my smart cube', 'As it is now; it follows your turns'],
    resume: ['Go on with your cube', 'Back to the move where you stopped'],
    paint: ['Enter it by hand', 'Tap in the colours, one face at a time'],
    text: ['Paste it as text', 'A scramble, 54 letters or a net'],
    play: ['Use the cube from Play', 'As it stands there now'],
    solve: ['Use the cube from Solve', 'As it stands there now'],
  },
  entered: { paint: 'A cube entered by its colours', photos: 'Scanned faces', text: 'A cube pasted as text' },
  otherWays: 'Other ways',
  anotherCube: 'Another cube',
  textLabel: 'The cube as text',
  textHelp: [
    'A scramble, made with white on top and green in front.',
    'Or 54 letters, either colours (W Y R O G B) or faces (U R F D L B). The faces go in the order up, right, front, down, left, back, and each row by row as on this net.',
    'Or the text net that Play shows.',
  ],
  confirm: { solve: 'Solve', learn: 'Learn with this cube' },
  options: 'Options',
  method: 'Method',
  methods: {
    'two-phase': 'Few moves, at once (two-phase)',
    optimal: 'Fewest moves (can be slow)',
    beginner: 'Beginner (layer by layer)',
    cfop: 'CFOP',
    undo: 'Undo (moves in reverse)',
  } satisfies Record<SolverName, string>,
  pace: 'Automatic pace',
  paces: { slow: 'Slow', normal: 'Normal', fast: 'Fast' },
  replay: 'Replay',
  auto: 'Auto',
  speak: 'Speak',
  shorter: 'Find shorter',
  stop: 'Stop',
  shortest: 'No way from here is shorter.',
  shortestAfter: 'After this move, no way is shorter.',
  unproved: 'These moves are not proved to be the fewest.',
  fromHere: 'The search counts only the moves after this one.',

  learnIt: 'Learn to do it yourself',
  different: 'My cube looks different',
  checkHold: (top: string, front: string) =>
    `First check the hold: ${top} on top, ${front} facing you. It should look like this.`,
  expected: 'Your cube as it should be',
  whichSlip:
    'If not, one move may have gone wrong. Pick the picture that matches your cube on all three faces.',
  slipAt: (number: number, move: string) => `A slip at move ${number}, ${move}`,
  earlier: 'An earlier move',
  later: 'A later move',
  slips: {
    skipped: 'Left out',
    'other-way': 'Turned the other way',
    'too-far': 'Turned twice',
    'too-little': 'Turned only once',
  },
  beforeCorrection: 'As it was before my last choice',
  noneMatch: 'None of them? Show Cubist the cube as it is now.',
  enterAgain: 'Scan or enter it again',
});

export const FOLLOW_TEXT = translatable('FOLLOW_TEXT', {
  hold: (top: string, front: string) => `Hold your cube with ${top} on top and ${front} facing you.`,
  holdDetail: 'Go by the centres, and keep it so until you are told otherwise.',
  check: 'Does yours look like this?',
  checkDetail: 'If it does, press Next.',
  regrip: (top: string, front: string) => `Turn the whole cube: ${top} on top, ${front} facing you.`,
  regripDetail: 'No layer moves by itself. Go by the centres.',
  centre: (colour: string) => `Its centre is ${colour}.`,
  quarter: 'A quarter turn.',
  half: 'Either way round.',
  solved: 'Solved!',
  solvedDetail: 'Every face should now be one colour.',
  turned: 'You turned the cube on screen. Did you make these moves on your own cube too?',
  typed: 'You turned the cube by typing. These moves are for the cube as it is now.',
  corrected: 'This goes on from the cube that you picked.',
  followsSmart: 'Just turn your cube.',
  wrongTurn: 'That was another turn. The way back:',
  takeBack: 'Take it back',
  madeThem: 'I made them',
  next: 'Next',
  back: 'Back',
  progress: (at: number, all: number) => `Move ${at} of ${all}`,
  length: (length: number) => plural(length, 'move'),
  searching: 'Finding the moves…',
  noSolver: 'The solver did not answer. Check the connection.',
});

export const SOLUTION_TEXT = translatable('SOLUTION_TEXT', {
  'two-phase': 'Found by search: the first moves orient every piece, and the rest put each in its place.',
  optimal: 'Found by searching each length in turn, from the shortest up.',
  undo: 'The moves that made this cube, taken back in reverse order.',
  needsMoves: 'The undo method needs the moves that made the cube, and this one was given by its stickers.',
  noneSoShort: (most: number, least: number) =>
    `This cube has no solution of ${plural(most, 'move')} or fewer. The shortest has ${least}.`,
  notFound: (most: number, best: number) =>
    `No solution of ${plural(most, 'move')} or fewer was found in time. The shortest found has ${best}.`,
});

export const PROOF_TEXT = translatable('PROOF_TEXT', {
  starting: 'Searching…',
  failed: 'The search stopped: this device may have too little memory for it.',
  tables: (percent: number) => `Making the tables, once only: ${percent}%`,
  nothingUnder: (length: number) => `Nothing under ${length}`,
  best: (length: number) => `best so far ${length}`,
  unproved: (fewest: number) =>
    `This is the best so far, and is not proved shortest. There is nothing under ${fewest}.`,
});

/** Features that a browser may lack. */
export const LACK_TEXT = translatable('LACK_TEXT', {
  wakeLock: 'This browser cannot keep the screen on.',
  voice: 'This browser has no voice to read the moves aloud.',
  sharedMemory: 'The search has only one core here, so it may take longer.',
  persistence:
    'This browser may erase your solves if space runs low, and some browsers do after a week away. A backup keeps them. On an iPhone, add Cubist to the Home Screen and import the backup there.',
});

export type Lack = keyof typeof LACK_TEXT.en;
