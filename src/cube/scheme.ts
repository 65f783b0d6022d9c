import type { Cube } from './cube.ts';

export const COLOURS = ['W', 'Y', 'R', 'O', 'G', 'B'] as const;
export type Colour = (typeof COLOURS)[number];

/** The colour of each face, in the order U R F D L B. */
export type Scheme = readonly Colour[];

export const SCHEME_NAMES = ['classic', 'wca', 'boj'] as const;
export type SchemeName = (typeof SCHEME_NAMES)[number];

export const SCHEMES: Record<SchemeName, Scheme> = {
  classic: ['B', 'G', 'O', 'R', 'W', 'Y'],
  wca: ['W', 'R', 'G', 'Y', 'O', 'B'],
  boj: ['W', 'B', 'R', 'Y', 'G', 'O'],
};

export function colours(cube: Cube, scheme: Scheme): Colour[] {
  return Array.from(cube, (sticker) => scheme[Math.floor(sticker / 9)]);
}

/** A scheme by its name, or by six different colour letters such as `WBGYOR`. */
export function schemeOf(name: string): Scheme | undefined {
  if (Object.hasOwn(SCHEMES, name)) return SCHEMES[name as SchemeName];
  return /^[WYROGB]{6}$/.test(name) && new Set(name).size === 6 ? (Array.from(name) as Colour[]) : undefined;
}
