// A cube that is being entered sticker by sticker.
import * as v from 'valibot';
import { type Colour, COLOURS, SCHEMES } from '../../cube/scheme.ts';

export interface Draft {
  /** Nothing is ever filled in for the person: a sticker that follows from the rest is what catches a slip. */
  readonly stickers: readonly (Colour | undefined)[];
  /** The places that a scan could not be sure of. */
  readonly unsure: readonly number[];
}

export const BLANK_DRAFT: Draft = {
  stickers: Array.from({ length: 54 }, (_, place) =>
    place % 9 === 4 ? SCHEMES.wca[Math.floor(place / 9)] : undefined,
  ),
  unsure: [],
};

const STICKERS = v.pipe(v.string(), v.regex(/^[WYROGB.]{54}$/));
export const SAVED_DRAFT = v.pipe(
  v.object({ stickers: STICKERS, unsure: v.optional(v.array(v.number()), []) }),
  v.transform(({ stickers, unsure }): Draft => ({ stickers: Array.from(stickers, colourOf), unsure })),
);

export function saveDraft({ stickers, unsure }: Draft): v.InferInput<typeof SAVED_DRAFT> {
  return { stickers: stickers.map((colour) => colour ?? '.').join(''), unsure: [...unsure] };
}

export function isBlank({ stickers }: Draft): boolean {
  return stickers.every((colour, place) => colour === BLANK_DRAFT.stickers[place]);
}

export function colourOf(letter: string): Colour | undefined {
  return COLOURS.find((colour) => colour === letter);
}
