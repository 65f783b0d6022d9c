// Entering a cube by hand, with the camera or from photos.
import { translatable } from '../translatable.ts';
import { plural, pluralForm } from './grammar.ts';

export const PAINT_TEXT = translatable('PAINT_TEXT', {
  hold: (facing: string, top: string) => `Hold the ${facing} centre facing you, with ${top} on top.`,
  how: 'Tap the colour of the outlined sticker.',
  howCentre: 'Tap the colour of this centre.',
  face: (colour: string) => `${colour} face`,
  cells: [
    'top left',
    'top middle',
    'top right',
    'middle left',
    'centre',
    'middle right',
    'bottom left',
    'bottom middle',
    'bottom right',
  ],
  blank: 'blank',
  marked: 'to be checked',
  colours: 'Colours',
  faces: 'Faces',
  erase: 'Erase',
  clear: 'Clear',
  centre: 'Other centre',
  whole: 'Whole cube',
  toGo: (count: number) => `${plural(count, 'sticker')} to go.`,
  conflict: 'No cube has the marked piece. Check it against yours.',
  check: 'Does this match your cube?',
  checkUnsure: (count: number) =>
    `Check the ${pluralForm(count, { one: 'marked sticker', other: `${count} marked stickers` })} against your cube.`,
  marksRight: 'Right as shown',
  howToCheck: 'Tap a face to see it large or to correct it.',
  repairs:
    'Compare with your cube, and take only a change that it agrees with. If the picture is already right, your cube was put together wrongly: make the same change to it.',
  recolour: (face: string, cell: string, to: string, from: string) =>
    `On the ${face} face, the ${cell} sticker is ${to}, not ${from}.`,
  flip: (piece: string) => `The ${piece} edge is the other way round.`,
  twist: (piece: string, colour: string, face: string) =>
    `The ${piece} corner has its ${colour} on the ${face} face.`,
  swap: (first: string, second: string) => `The ${first} and ${second} pieces are swapped.`,
  turnFace: (face: string) => `The ${face} face was entered turned.`,
});

export const SCAN_TEXT = translatable('SCAN_TEXT', {
  camera: 'What the camera sees',
  opening: 'Allow the camera, and show it your cube.',
  first: 'Show the camera any face of your cube.',
  steady: 'Hold it still…',
  another: (left: number) => `${left} to go. Turn the cube to another face.`,
  reading: 'Reading the cube…',
  complete: 'All six faces are here.',
  anyOrder: 'Any order, any way up. No picture leaves this device.',
  photosWanted: (left: number) =>
    `Add ${plural(left, 'photo')}, one of each ${left < 6 ? 'missing ' : ''}face.`,
  photoHint: 'Choose, drop or paste them, in any order and any way up. They stay on this device.',
  choose: 'Choose photos',
  faces: 'The faces so far',
  face: (number: number) => `Face ${number}: take it again`,
  retakeHint: 'Tap a face to take it again.',
  startAgain: 'Start again',
  otherCamera: 'Other camera',
  read: 'Read the cube',
  backToScan: 'Scan',
  doubt: (top: string, front: string) =>
    `Hold ${top} on top and ${front} facing you. Which centre is on the right?`,
  whyDoubt: 'Some cameras show a mirror image, and only your cube can tell.',
  faults: {
    refused:
      'The camera is not allowed. Allow it in the browser’s settings for this site, or take another way.',
    missing: 'No camera was found. You can use photos, or enter the cube by hand.',
    busy: 'The camera is not sending a picture. Another app may be using it.',
    insecure: 'The browser allows the camera only on a secure (https) address.',
    'not-loaded': 'The scanner could not be loaded. Check the connection.',
  },
  problems: {
    'no-face': (name: string) =>
      `No face of a cube was found in ${name}. Take it square on, with all nine stickers in view.`,
    'not-a-picture': (name: string) =>
      `${name} is not a picture that this browser can read. Use JPEG or PNG.`,
    'too-large': (name: string) => `${name} is over the limit of 50 MB.`,
    'too-many': (): string => 'That is more photos than there are faces left. A cube takes six.',
    'same-face': (): string => 'One face was shown twice, so one is still missing. Compare the centres.',
    'not-loaded': (): string => 'The scanner could not be loaded. Check the connection.',
  },
});
