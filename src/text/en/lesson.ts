// The sentences that explain a step of a solve.
import type { BeginnerName } from '../../methods/beginner.ts';
import type { Purpose, Situation } from '../../solve/lesson.ts';
import type { Stage } from '../../methods/methods.ts';
import { translatable } from '../translatable.ts';
import { list } from './grammar.ts';

/** What a lesson's sentences may mention: colours by name, and things counted on the cube. */
export interface Facts {
  readonly bottom: string;
  readonly top: string;
  /** The centre that faces the learner after a part's moves. */
  readonly front: string;
  /** The piece's colour that is not the bottom's; for a middle edge, the one on the side. */
  readonly side: string;
  readonly name: string;
  readonly edgesUp: number;
  readonly cornersUp: number;
  readonly headlights: number;
  readonly bars: number;
}

type Sentence = (facts: Facts) => string;

/** `top-front-left` as `top, front and left`. */
const hyphensAsList = (words: string): string => list(words.split('-'));

const centresStay: Sentence = () =>
  'A centre never leaves its face, so it gives that face its colour. Edges have two stickers, and corners three.';

export const LESSON_TEXT = translatable('LESSON_TEXT', {
  stages: {
    cross: 'Cross',
    corners: 'Bottom corners',
    middle: 'Middle layer',
    'top-cross': 'Top cross',
    'top-face': 'Top face',
    'top-corners': 'Top corners',
    'top-edges': 'Top edges',
    f2l: 'F2L',
    oll: 'OLL',
    pll: 'PLL',
  } satisfies Record<Stage, string>,
  names: {
    'right-drop': 'Right Drop',
    'front-drop': 'Front Drop',
    'right-slot': 'Right Slot',
    'left-slot': 'Left Slot',
    'cross-maker': 'Cross Maker',
    sune: 'Sune',
    'corner-cycle': 'Corner Cycle',
    'edge-cycle': 'Edge Cycle',
    f2l: 'Pair',
  } satisfies Record<BeginnerName | 'f2l', string>,
  setUp: 'Set-up',
  move: 'Turn',
  edge: (colours: string, at: string) => `The ${colours} edge is where the ${hyphensAsList(at)} faces meet.`,
  corner: (colours: string, at: string) =>
    `The ${colours} corner is where the ${hyphensAsList(at)} faces meet.`,
  belongs: (colours: string) => `It belongs between the ${hyphensAsList(colours)} centres.`,
  pairBelongs: (colours: string) => `Together they belong between the ${hyphensAsList(colours)} centres.`,
  subjects: {
    'first-layer': ({ bottom }) =>
      `You will build the ${bottom} layer first: no other has more done. Turn the whole cube to put it at the bottom.`,
    'chosen-layer': ({ bottom }) => `The ${bottom} layer comes first, and is built at the bottom.`,
    'look-edges': ({ top }) => `First look: the four top edges must show ${top} on top.`,
    'look-corners': () => 'First look: the four top corners must come into the right order.',
    cross: ({ bottom }) =>
      `The four ${bottom} edges go round the ${bottom} centre, each matching its side's centre too.`,
    'top-cross': ({ top }) =>
      `The four top edges must show ${top} on top, making a cross. Ignore the corners.`,
    'top-face': ({ top }) => `The four top corners must show ${top} on top.`,
    'top-corners': () => 'Each top corner must sit between the centres of its own colours.',
    'top-edges': () => 'Each top edge must match the centre below it.',
    oll: ({ top }) => `All eight top pieces must show ${top} on top.`,
    pll: () => 'All eight top pieces must move round to match the centres.',
  } satisfies Record<string, Sentence>,
  situations: {
    'first-layer': centresStay,
    'chosen-layer': centresStay,
    'edge-one-turn': () => 'It is a single turn from its place.',
    'edge-up': ({ bottom }) => `It is in the top layer with ${bottom} facing up, so it can go straight down.`,
    'edge-sideways': ({ bottom }) =>
      `It is in the top layer with ${bottom} facing sideways. Straight down it would land flipped.`,
    'edge-middle': () => 'It is in the middle layer, so it first goes up to the top.',
    'edge-bottom': () => 'It is at the bottom, but misplaced or flipped, so it first goes up to the top.',
    'corner-sideways': ({ bottom }) =>
      `Held at top-front-right above its place, ${bottom} on the right calls for Right Drop, and ${bottom} in front for Front Drop.`,
    'corner-up': ({ bottom }) =>
      `Its ${bottom} sticker faces up. One drop puts it in twisted, a second brings it out facing sideways, and a third puts it in properly.`,
    'corner-bottom': () =>
      'It is at the bottom, but misplaced or twisted. A drop at its slot pushes it out to the top.',
    'middle-right': ({ side }) =>
      `With its ${side} sticker above the ${side} centre, its top colour matches the centre on the right, so it goes right.`,
    'middle-left': ({ side }) =>
      `With its ${side} sticker above the ${side} centre, its top colour matches the centre on the left, so it goes left.`,
    'middle-stuck': () =>
      'It is in the middle layer, but misplaced or flipped. Putting any other edge in its slot pushes it out.',
    'top-dot': ({ top }) => `No edge shows ${top} on top: a dot. Start from any side, and you get an L.`,
    'top-hook': ({ top }) =>
      `Two ${top} edges make an L. Point its arms to the back and the left, and you get a line.`,
    'top-line': ({ top }) => `Two ${top} edges make a line. Lay it from left to right.`,
    'face-none': ({ top }) =>
      `No corner has ${top} on top. The top-front-left corner must show ${top} on its left side.`,
    'face-one': ({ top }) =>
      `One corner has ${top} on top: a fish. That corner goes to the front left. It may take two goes.`,
    'face-two': ({ top }) =>
      `Two corners have ${top} on top. The top-front-left corner must show ${top} on its front.`,
    'corners-pair': () =>
      'On one side the two top corners have the same colour, like headlights. They go to the back.',
    'corners-none': () =>
      'No side has two top corners of the same colour. Start from any side, and one will.',
    'edges-side': () => 'One side is complete. It goes to the back. It may take two goes.',
    'edges-none': () => 'No side is complete. Start from any side, and one will be.',
    'top-turn': () => 'They are already in the right order; only the top layer is out of line.',
    'whole-cross': () => 'There is no case to learn: find all four first, and follow them as you turn.',
    'pair-top': ({ bottom }) =>
      `Both are on top. Note which way ${bottom} faces, and whether their top colours match.`,
    'pair-corner-in': ({ bottom }) =>
      `The corner is in the slot and the edge on top. Note which way ${bottom} faces.`,
    'pair-edge-in': () => 'The edge is in the slot and the corner on top. Note whether the edge is flipped.',
    'pair-both-in': () => 'Both are in the slot, but twisted or flipped, so they must come out again.',
    'pair-elsewhere': () => 'One is trapped in another slot, and is freed first.',
    'look-dot': ({ top }) => `No edge shows ${top} on top: a dot. The corners do not matter yet.`,
    'look-hook': ({ top }) => `Two ${top} edges make an L. The corners do not matter yet.`,
    'look-line': ({ top }) => `Two ${top} edges make a line. The corners do not matter yet.`,
    'look-headlights': () =>
      'One side has headlights: two top corners of one colour. The edges do not matter yet.',
    'look-diagonal': () =>
      'No side has headlights, so two opposite corners must swap. The edges do not matter yet.',
    oll: ({ name, top, edgesUp, cornersUp }) =>
      `${name}: ${edgesUp} of the edges and ${cornersUp} of the corners have ${top} on top. The ${top} side stickers tell it from its mirror.`,
    pll: ({ name, headlights, bars }) =>
      `${name}: headlights (two corners alike) on ${headlights} of the sides, and a whole bar on ${bars}.`,
  } satisfies Record<Situation, Sentence>,
  purposes: {
    hold: ({ top, front }) => `Turn the whole cube: ${top} centre on top, ${front} facing you.`,
    'line-up': () => 'Turn the top until the case is held as the algorithm needs.',
    'line-up-edge': () => 'Turn the top until the edge is at the front.',
    'line-up-corner': () => 'Turn the top until the corner is at the front right, above its place.',
    lift: () => 'Bring the edge up to the top, leaving finished edges as they were.',
    lower: () => 'Half a turn of the front takes it down to its place.',
    'lower-sideways': () =>
      'Move it to the right, bring it down and in from the side, and turn the right face back.',
    swing: () => 'This swings it home.',
    cross: () => 'No shorter way places all four.',
    free: () => 'Open that slot, move the piece away, and close the slot.',
    match: () => 'Turn the top until it matches the centres.',
  } satisfies Record<
    Exclude<Purpose, 'algorithm' | 'own-algorithm'> | 'line-up-edge' | 'line-up-corner',
    Sentence
  >,
  effects: {
    'right-drop':
      'Opens the front-right slot from the right, swaps its corner with one on top, and closes it.',
    'front-drop':
      'Opens the front-right slot from the front, swaps its corner with one on top, and closes it.',
    'right-slot': 'Takes the front-right corner out, joins the front edge to it, and puts both in.',
    'left-slot': 'Takes the front-left corner out, joins the front edge to it, and puts both in.',
    'cross-maker':
      'Flips two top edges. The layers below come apart and back together, so do not stop halfway.',
    sune: 'Twists three top corners, and keeps the cross.',
    'corner-cycle': 'Moves three top corners round, and nothing else.',
    'edge-cycle': 'Moves three top edges round, and leaves the back one.',
    f2l: 'Joins the corner and the edge, and puts them into the front-right slot together.',
    oll: 'Turns every top sticker up, and restores the two layers.',
    pll: 'Swaps the top pieces into order without twisting them.',
    'look-edges': 'Turns the top edges up, and restores the two layers.',
    'look-corners': 'Swaps two corners, and two edges with them.',
    own: 'Your own algorithm.',
  } satisfies Record<BeginnerName | 'f2l' | 'oll' | 'pll' | 'look-edges' | 'look-corners' | 'own', string>,
});
