// The review of one solve.
import type { Alternative } from '../../methods/better/alternatives.ts';
import { translatable } from '../translatable.ts';
import { plural } from './grammar.ts';

export const REVIEW_TEXT = translatable('REVIEW_TEXT', {
  title: 'Review',
  steps: 'Steps',
  moves: (count: number) => plural(count, 'move'),
  perSecond: (rate: string) => `${rate} turns a second`,
  untimed: 'not timed',
  looks: (count: number) => plural(count, 'look'),
  skipped: 'No moves needed',
  stretches: { recognition: 'Recognition', turning: 'Turning', pause: 'Pause' },
  figures: { ms: 'Time', recognition: 'Recognition', stm: 'Moves', speed: 'Turns a second' },
  thisSolve: 'This solve',
  usual: 'Your usual',
  usualForCase: 'Usual for this case',
  usually: (figure: string) => `usually ${figure}`,
  play: 'Play',
  tryAgain: 'Try it again',
  searching: 'Looking for a better way…',
  noneBetter: 'No better way was found.',
  noSearch: 'The search for a better way could not run.',
  alternatives: {
    shortest: () => 'A shorter way',
    'other-colour': (colour) => `On ${colour}`,
    'other-block': (colour) => `Another block, on ${colour}`,
    xcross: () => 'XCross, with a pair',
    'easier-pair': () => 'An easier pair',
    'one-look': () => 'In one algorithm',
  } satisfies Record<Alternative['kind'], (colour: string) => string> as Record<
    Alternative['kind'],
    (colour: string) => string
  >,
  backToSolve: 'Back to the solve',
  unsure: 'The moves do not show for sure which method this is. Name it to see the steps.',
  unfinished: 'These moves do not solve the cube, so they are not cut into steps.',
  method: 'Method',
  ownMethod: 'Your method',
  fromMoves: 'Tell from the moves',
  paste: 'Review a reconstruction',
  pasteHelp: 'The scramble on the first line and the solution below it, or a link that has both',
  needsBoth: 'Both a scramble and a solution are needed. Put the scramble on the first line.',
  doesNotSolve: 'This solution does not solve this scramble. Check for a missing move or rotation.',
  earlier: (count: number) => `Review of ${plural(count, 'move')}`,
  task: (count: number) => `Turn the cube to do this step. In the solve it took ${plural(count, 'move')}.`,
  soFar: (count: number) => `${plural(count, 'move')} so far`,
  reached: (count: number) => `Done in ${plural(count, 'move')}`,
  compared: (count: number) => `In the solve it took ${plural(count, 'move')}.`,
  startAgain: 'Start again',
  realCube: 'For a real cube, scramble with white on top and green in front:',
  noScramble: 'The scramble could not be made.',
});
