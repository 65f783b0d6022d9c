import type { Colour } from './scheme.ts';

/** `#rrggbb` for each colour. */
export type Palette = Readonly<Record<Colour, string>>;

export const PALETTES = {
  vivid: { W: '#f7f7f4', Y: '#ffdd12', R: '#e0162c', O: '#ff8510', G: '#0cb854', B: '#1565f0' },
  // They differ in lightness too, so they stay distinct with any kind of colour blindness.
  'colour-blind': { W: '#ffffff', Y: '#edd60e', R: '#8f0c28', O: '#e66a00', G: '#2fb8c4', B: '#1f45e0' },
} satisfies Record<string, Palette>;
