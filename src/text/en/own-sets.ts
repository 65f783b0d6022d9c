// A person's own sets of algorithms.
import type { Aim } from '../../methods/cases.ts';
import { translatable } from '../translatable.ts';
import { plural } from './grammar.ts';

export const OWN_SET_TEXT = translatable('OWN_SET_TEXT', {
  create: 'Your own set',
  edit: 'Edit set',
  shared: 'Add this shared set?',
  sharedHint: 'Nothing is added until you say so, and your own sets stay as they are.',
  untitled: 'My set',
  unsaved: (name: string) => `“${name}”, not saved yet`,
  name: 'Name of the set',
  lines: 'Algorithms, a line each',
  example: "Paste from a spreadsheet, or type:\nSune: R U R' U R U2 R'\n[R U R', D]",
  aim: 'What they do',
  aims: {
    pair: 'Finish two layers',
    edges: 'Make a cross on top',
    top: 'Make the top one colour',
    corners: 'Solve the top face and corners',
    cube: 'Solve the cube',
    blocks: 'Solve top corners, keep blocks',
    exact: 'Solve pieces just as they lie',
  } satisfies Record<Aim, string>,
  aimHint:
    'Cubist guesses this from the algorithms. Pictures and drills follow it, so change it if it is wrong.',
  add: (count: number) => (count > 0 ? `Add ${plural(count, 'case')}` : 'Add'),
  save: (count: number) => `Save ${plural(count, 'case')}`,
  cancel: 'Cancel',
  unread: (count: number) => `${plural(count, 'line')} could not be read in full. The rest can be kept.`,
  line: (number: number, text: string) => `Line ${number}, “${text}”:`,
  marked: (text: string) => `“${text}” `,
  faults: {
    'no-moves': 'There is no algorithm of three or more moves.',
    'too-long': 'It has more than 40 moves.',
    'no-effect': 'It solves nothing.',
  },
  more: (count: number) => `and ${count} more`,
  refusals: {
    'too-large': 'A set holds up to 1,000 cases and 200,000 characters. Split this one.',
    'too-many': 'You have 50 sets, which is the most. Delete one first.',
  },
  drill: 'Drill',
  share: 'Copy link',
  delete: 'Delete',
  deleted: 'Deleted sets',
  restore: (name: string) => `Bring back “${name}”`,
  keptBoth: 'The set was changed in another tab, so both versions are kept.',
  badLink: 'The set in this link cannot be read. The link may have been cut short.',
});
