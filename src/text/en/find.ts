// What the search for solutions says, on the page and in the command.
import type { GoalName } from '../../methods/named-goals.ts';
import type { Obstacle } from '../../solve/find/reach.ts';
import { translatable } from '../translatable.ts';
import { plural } from './grammar.ts';

export const FIND_TEXT = translatable('FIND_TEXT', {
  unreachable: (moves: string, reason: string) => `Turns of ${moves} can never reach this goal: ${reason}`,
  obstacles: {
    piece: 'they cannot bring one of its pieces to its place.',
    'flipped-edge': 'an edge has to be flipped, and they cannot flip it.',
    'twisted-corner': 'a corner has to be twisted, and they cannot twist it.',
    'corner-order': 'they cannot put the corners in this order.',
    'edge-order': 'they cannot put the edges in this order.',
    combination: 'they can mend each piece by itself, but not all of them together.',
  } satisfies Record<Obstacle, string>,
  noneUnder: (length: number) => `No solution has fewer than ${plural(length, 'move')}.`,
  layers: 'Layers that may turn',
  chosenLayers: (layers: string) => `Layers to search in: ${layers || 'none'}`,
  tooLarge: 'A longer search is too large. Try fewer layers, or a nearer goal.',
  cutShort: 'The search was cut short, so there may be more.',
  noneYet: 'The search was stopped before it found a solution.',
  orAllowTime:
    'With a time limit (--time) it goes on for that long, and “cubist solve” solves any whole cube.',
  noneWithin: (length: number) => `There is no solution of at most ${plural(length, 'move')}.`,
  tryingLength: (length: number) => `Trying ${plural(length, 'move')}…`,
  unknownGoal: (name: string, names: string) => `There is no goal “${name}”. The goals are: ${names}.`,
  unknownLayer: (name: string) =>
    `There is no layer “${name}”. The layers are U D L R F B, the slices M E S, and wide ones such as r or Rw.`,
  greyGoal: 'Some of the stickers that this goal needs are grey.',
  impossible: 'No real cube has these stickers, whatever the grey ones are.',
  goals: {
    solved: 'Solved',
    cross: 'Cross',
    xcross: 'XCross',
    eo: 'EO',
    eoline: 'EOLine',
    eocross: 'EOCross',
    'first-block': 'First block',
    'second-block': 'Second block',
    f2l: 'F2L',
    oll: 'OLL',
    cmll: 'CMLL',
  } satisfies Record<GoalName, string>,
});
