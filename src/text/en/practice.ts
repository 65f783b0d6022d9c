// The Practice screen: the timer, drills, history, advice and files from other timers.
import type { PickerName } from '../../practice/pickers.ts';
import { translatable } from '../translatable.ts';
import { number, plural } from './grammar.ts';

export const PRACTICE_TEXT = translatable('PRACTICE_TEXT', {
  views: { timer: 'Timer', history: 'History', drills: 'Drills' },
  view: 'View',
  mode: 'Cube',
  modes: { real: 'Real cube', screen: 'On screen' },
  inspection: 'Inspection',
  prompts: {
    screen: {
      idle: 'Scramble, or press Space, to begin.',
      inspecting: 'Your first turn starts the clock.',
      holding: '',
      ready: 'Your first turn starts the clock.',
      running: 'Solve the cube.',
    },
    real: {
      idle: 'Hold Space, or hold here, until it turns green. Let go to start.',
      inspecting: 'Hold until it turns green, and let go. Esc cancels.',
      holding: 'Keep holding…',
      ready: 'Let go.',
      running: 'Any key or a tap stops the clock.',
    },
  },
  phaseOf: (phase: number, phases: number) => `Phase ${phase} of ${phases}. Any key or a tap ends it.`,
  toInspect: 'Press Space or tap here to begin inspection.',
  cancelInspection: 'Cancel inspection',
  call: (seconds: number) => `${seconds} seconds`,
  scrambling: 'Finding a scramble…',
  giveUpSolve: 'Give up',
  previousScramble: 'Previous scramble',
  scrambleList: (count: number) => `A list of ${plural(count, 'scramble')}`,
  borrowed: (ids: readonly string[]) =>
    `Drilling ${ids.length === 1 ? ids[0] : plural(ids.length, 'case')} for now. Your own choice below is kept.`,
  ownCases: 'Back to my cases',
  newScramble: 'New scramble',
  waiting: (count: number) => `${number(count)} more waiting`,
  ownScramble: 'Use your own scramble',
  ownHelp: 'Paste one scramble, or a list with one on each line.',
  use: 'Use',
  pasteErrors: {
    none: 'There is no scramble here yet.',
    tooMany: (most: number) => `That is more than ${number(most)} scrambles.`,
    tooLong: (line: number, most: number) => `Line ${line} has more than ${most} moves.`,
  },
  holdIt: (top: string, front: string) => `Scramble it with ${top} on top and ${front} in front.`,
  picture: 'The scrambled cube',
  typeTime: 'Type a time',
  addTime: 'Add this time',
  badTime: 'That is no time. Type 1234 or 12.34, 1:02.50, 14.34+ or DNF.',
  options: 'Timer options',
  hold: 'Hold to start',
  holds: (ms: number) => (ms === 0 ? 'No wait' : `${ms / 1000} s`),
  phases: 'Phases',
  phaseCount: (count: number): string =>
    ({ 1: 'Whole solve', 4: '4: cross, F2L, OLL, PLL' })[count] ?? String(count),
  saving: 'Saving…',
  saved: 'Saved',
  newBest: (names: string) => `Personal best in this session: ${names}`,
  single: 'single',
  best: 'Best',
  session: 'Session',
  firstSession: 'Main',
  count: (count: number) => plural(count, 'solve'),
  lastSolve: 'Last solve',
  assisted: 'assisted, so not counted',
  comment: 'Comment',
  clearPenalty: (seconds: number) => `Clear +${seconds}`,
  unfinished: 'Not finished',
  correct: 'Correct the time',
  rightTime: 'The right time',
  saveTime: 'Save this time',
  replay: 'Replay',
  remove: 'Delete',
  perSecond: (rate: string) => `${rate} turns a second`,
  drillIt: (name: string) => `Drill ${name}`,
  unsaved: (times: string) => `Not saved yet: ${times}. Export them before you close this tab.`,
  exportUnsaved: 'Export unsaved solves',
  faults: {
    refused: 'The browser’s database refused a change.',
    unreadable: 'The browser’s database cannot be read, so your history cannot be shown or backed up.',
    blocked: 'Another tab has an earlier version of Cubist open. Close it, and your history will appear.',
  },
  retry: 'Try again',
  picker: 'Which case next',
  pickers: { weighted: 'Weak cases more often', 'until-right': 'Repeat a miss until right' } satisfies Record<
    PickerName,
    string
  >,
  all: (set: string) => `All ${set}`,
  none: 'None',
  nextCase: 'Next case',
  giveUp: 'Show the answer',
  choose: 'Choose cases below. Green is strong, and red is weak.',
  noCases: 'Choose at least one case.',
  noScramble: 'The solver did not answer, so there is no scramble.',
  setUp: (top: string, front: string) =>
    `Start from a solved cube, with ${top} on top and ${front} in front.`,
  setUpOriented: (top: string) => `Start with two layers solved and the top all ${top}.`,
  missedIt: 'I missed it',
  solveIt: { oll: 'Make the top one colour.', pll: 'Solve the cube.' },
  right: (time: string) => `Right, in ${time}`,
  rightUntimed: 'Right, and typed, so not timed',
  wrong: (time: string) => `Missed, after ${time}`,
  weakness: (percent: number | undefined) => (percent === undefined ? 'not tried' : `weakness ${percent}%`),
});

export const HISTORY_TEXT = translatable('HISTORY_TEXT', {
  noSolves: 'No solves in this session yet',
  firstSteps: 'Time one, or import your history from csTimer, Twisty Timer, Cubeast or CubeTime.',
  toTimer: 'Time a solve',
  current: 'Current',
  mean: 'mean',
  showAverage: (which: string, name: string, time: string) => `${which} ${name}, ${time}: show its solves`,
  copy: 'Copy',
  trend: 'Trend',
  trendOf: (run: number) => (run > 1 ? `each point is the mean of ${number(run)}` : 'oldest to newest'),
  histogram: 'Spread',
  bin: (from: string, count: number) => `From ${from}: ${plural(count, 'solve')}`,
  more: 'Show more',
  asText: 'As text',
  search: 'Search solves',
  searchHelp: (isEmpty: boolean) =>
    `${isEmpty ? 'No solve matches. ' : ''}Try 12.3, DNF, #40, 2025-10 or a comment.`,
  matches: (count: number, all: number) => `${number(count)} of ${plural(all, 'solve')}`,
  sort: 'Sort',
  orders: { newest: 'Newest', oldest: 'Oldest', fastest: 'Fastest', slowest: 'Slowest' },
  manage: 'Manage sessions',
  newSession: 'New session',
  add: 'Add',
  sessionName: 'Name of this session',
  rename: 'Rename',
  nameTaken: 'There is a session of that name already. You can merge into it instead.',
  mergeInto: 'Merge into',
  merge: 'Merge',
  deleteSession: 'Delete this session',
  moveTo: 'Move to',
  move: 'Move',
  undos: (count: number) => `Changes you can undo (${number(count)})`,
  undo: 'Undo',
  blocked: 'Undo the later changes first.',
  importAgain: 'Import again',
  restore: 'Put it back',
  forget: 'Clear this list',
  forgetForGood: 'What was deleted will be gone for good.',
  undoable: {
    deleted: (time: string) => `${time} was deleted.`,
    moved: (time: string, into: string) => `${time} was moved to “${into}”.`,
    sessionDeleted: (name: string, count: number) => `“${name}” was deleted, with ${plural(count, 'solve')}.`,
    merged: (name: string, into: string) => `“${name}” was merged into “${into}”.`,
    imported: (name: string, count: number) => `${name} was imported: ${plural(count, 'new solve')}.`,
    importUndone: (name: string, count: number) =>
      `The import of ${name} was undone: ${plural(count, 'solve')}.`,
  },
  files: 'Import and export',
  import: 'Import…',
  backup: 'Backup',
  notExported: 'Nothing was exported, because the browser’s database cannot be read.',
  toCsTimer:
    'In csTimer, choose “Import session(s) from other timers”. Its “Import from file” erases the sessions that you have there.',
  found: (format: string, solves: number) => `${format}: ${plural(solves, 'solve')}`,
  row: (fresh: number, present: number) =>
    `${number(fresh)} new${present > 0 ? `, ${number(present)} already here` : ''}`,
  goesTo: (name: string) => `Where “${name}” goes`,
  asNew: (name: string) => `New session “${name}”`,
  into: (name: string) => `Into “${name}”`,
  leaveOut: 'Leave out',
  stayHere: 'Keep them where they are',
  onlyNew: 'Only the new solves go there. The others stay where they are.',
  drillRecords: (count: number) => plural(count, 'drill record'),
  course: 'course progress',
  restored: (what: string) => `Merged with yours: ${what}.`,
  changes: (count: number) => `The file changes the penalty or comment of ${plural(count, 'solve')}.`,
  overwrite: (count: number) => `Also overwrite what I changed here, in ${plural(count, 'solve')}`,
  addFound: 'Add to my history',
  tasks: { reading: 'Reading the file…', adding: 'Adding…' },
  cancel: 'Cancel',
  added: (fresh: number, present: number, changed: number) =>
    `${plural(fresh, 'solve')} added${present > 0 ? `; ${number(present)} already here` : ''}${changed > 0 ? `, ${number(changed)} of them updated` : ''}.`,
});

export const ADVICE_TEXT = translatable('ADVICE_TEXT', {
  title: 'What to work on',
  from: (count: number) => `From ${plural(count, 'solve')}`,
  phases: 'Phases',
  slowest: (phase: string, time: string, usual: string) =>
    `${phase} takes you ${time} s. In a balanced solve at your speed it takes about ${usual}.`,
  balanced: 'Your phases are in balance for your speed.',
  usual: (time: string) => `usually ${time}`,
  pauses: 'Pauses',
  pausing: (phase: string, time: string) => `You pause most in ${phase}: ${time} s a solve.`,
  noPauses: 'You turn without a long pause.',
  longest: (time: string) => `Watch the longest (${time} s)`,
  cross: 'Cross',
  crossLength: (used: string, shortest: string) =>
    `Your cross takes ${used} moves, where the shortest takes ${shortest}.`,
  worstCross: (used: number, shortest: number) => `Watch ${used} moves for ${shortest}`,
  cases: 'Weakest cases',
  noWeakCase: 'No case stands out as weak.',
  reasons: {
    missed: (_time: string): string => 'missed lately in drills',
    'slow-in-drills': (time: string) => `${time} s in drills`,
    'slow-in-solves': (time: string) => `${time} s in your solves`,
  },
  train: { cross: 'Cross trainer', f2l: 'F2L trainer', oll: 'Drill OLL', pll: 'Drill PLL' },
  tooLittle: 'There is too little to go on yet.',
  forMore: 'Too little to go on for the rest:',
  needs: {
    phases: (solves: number) =>
      `For your slowest phase, time ${solves} solves in 4 phases (under Timer options).`,
    moves: (solves: number) =>
      `For pauses and the cross, make ${solves} CFOP solves on screen, or import some with their moves.`,
    cases: (tries: number) => `For your weakest cases, drill each ${tries} times.`,
  },
});

const READABLE_FILES =
  'Cubist reads its own files and those of csTimer, Twisty Timer, Cubic Timer, Cubeast, CubeTime, CubeDesk, Nano Timer and NexusTimer. csTimer converts many more: import the file there, and export it again.';

export const FILE_TEXT = translatable('FILE_TEXT', {
  'too-large': (most: number) => `The file is over the limit of ${most} MB.`,
  'too-many-rows': (most: number) =>
    `The file is over the limit of ${number(most)} rows or solves. Export fewer sessions at a time.`,
  'too-many-columns': (most: number) => `The table is over the limit of ${most} columns.`,
  'unknown-format': `This is not a timer’s file that Cubist knows. ${READABLE_FILES}`,
  table: (columns: string) =>
    `This table is not one that Cubist knows. Its columns are ${columns}. ${READABLE_FILES}`,
  longRow: (line: number, most: number) =>
    `Line ${line}: the row is over the limit of ${number(most)} characters, or a quotation mark is not closed.`,
  empty: 'The file is empty.',
  'later-version': 'This backup is from a later version of Cubist. Update, and try again.',
  json: (at?: number) => `The file is damaged or cut short${at ? `, at character ${number(at)}` : ''}.`,
  entry: (path: string) => `The file is damaged at ${path}.`,
  cell: (line: number, column: string, value: string) =>
    `Line ${line}: the ${column} ${value ? `“${value}” cannot be read` : 'is missing'}.`,
  line: (line: number, value: string) =>
    `Line ${line}: “${value}” cannot be read as one solve. Correct or remove it.`,
  lostSplits: (count: number) =>
    `The phase times of ${plural(count, 'solve')} are damaged or do not add up, and are left out. The results are kept.`,
  notUnicode:
    'The file is not Unicode, so its encoding is a guess. If names or comments look wrong, choose another.',
  encoding: 'Encoding',
  quotes: (line: number) => `Line ${line}: a quotation mark is not closed.`,
  others: (count: number) => `Left out, being of other puzzles: ${plural(count, 'solve')}.`,
  guessed:
    'Its dates do not tell day from month, and were read month first. If that is wrong, save them as 2025-10-09.',
  noPenalties: (format: string) =>
    `${format}’s CSV has no penalties, so any +2 or DNF is read as a plain time. Its export for csTimer has them.`,
});
