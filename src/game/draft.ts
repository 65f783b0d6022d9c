// A cube that is being entered sticker by sticker.
import * as v from 'valibot';
import type { Cube } from '../cube/cube.ts';
import { centreOf, FACES } from '../cube/geometry.ts';
import { heldAs } from '../cube/legality.ts';
import { type Colour, COLOURS, SCHEME_NAMES, schemeOf, SCHEMES } from '../cube/scheme.ts';

export type Draft = readonly (Colour | undefined)[];

export const BLANK_DRAFT: Draft = Array.from({ length: 54 }, (_, place) =>
  place % 9 === 4 ? SCHEMES.wca[Math.floor(place / 9)] : undefined,
);

const SAVED_DRAFT = v.object({
  version: v.literal(1),
  stickers: v.pipe(v.string(), v.regex(/^[WYROGB.]{54}$/)),
  open: v.boolean(),
});

export interface Drafting {
  readonly draft: Draft;
  /** The painter is on screen. */
  readonly open: boolean;
}

export function saveDrafting({ draft, open }: Drafting): v.InferOutput<typeof SAVED_DRAFT> {
  return { version: 1, stickers: draft.map((colour) => colour ?? '.').join(''), open };
}

export function readDrafting(stored: unknown): Drafting {
  const { stickers, open } = v.parse(SAVED_DRAFT, stored);
  return { draft: Array.from(stickers, colourOf), open };
}

export function colourOf(letter: string): Colour | undefined {
  return COLOURS.find((colour) => colour === letter);
}

/** The scheme, and the way of holding the cube, that show these colours: the present scheme if it can. */
export function dressed(
  cube: Cube,
  letters: readonly string[],
  present: string,
): { cube: Cube; scheme: string } {
  for (const scheme of [present, ...SCHEME_NAMES]) {
    const held = heldAs(cube, letters, schemeOf(scheme) ?? []);
    if (held) return { cube: held, scheme };
  }
  return { cube, scheme: FACES.map((face) => letters[centreOf(face)]).join('') };
}
