// Colours, faces and moves.
import type { Face } from '../../cube/geometry.ts';
import type { Colour } from '../../cube/scheme.ts';
import { translatable } from '../translatable.ts';

export const COLOUR_NAMES = translatable('COLOUR_NAMES', {
  W: 'white',
  Y: 'yellow',
  R: 'red',
  O: 'orange',
  G: 'green',
  B: 'blue',
} satisfies Record<Colour, string>);

export const FACE_NAMES = translatable('FACE_NAMES', {
  U: 'top',
  R: 'right',
  F: 'front',
  D: 'bottom',
  L: 'left',
  B: 'back',
} satisfies Record<Face, string>);

export const MOVE_TEXT = translatable('MOVE_TEXT', {
  face: (face: string, way: string) => `Turn the ${face} face ${way}`,
  wide: (face: string, way: string) => `Turn the ${face} two layers ${way}`,
  slice: (face: string, way: string) => `Turn the middle layer next to the ${face} face ${way}`,
  whole: (_face: string, way: string) => `Turn the whole cube ${way}`,
  half: 'half a turn',
  twice: ', twice',
  // By axis, for a positive and a negative turn, as the holder sees it.
  ways: [
    ['up, away from you', 'down, towards you'],
    ['so its front row goes left', 'so its front row goes right'],
    ['so its top row goes right', 'so its top row goes left'],
  ],
});
