// The <cubist-player> element.
import { translatable } from '../translatable.ts';
import { number } from './grammar.ts';

export const PLAYER_TEXT = translatable('PLAYER_TEXT', {
  stage: '3D cube',
  back: 'Step back',
  play: 'Play',
  pause: 'Pause',
  forward: 'Step forward',
  slider: 'Position',
  position: (at: number, all: number) => `Move ${number(at)} of ${number(all)}`,
  keys: 'Space plays and pauses. Left and Right step. Shift with an arrow orbits, and 0 resets the view.',
  noWebgl: 'This browser cannot draw the 3D cube (WebGL 2 is missing).',
  value: (text: string) => `“${text}” is not a value that the player knows.`,
});
