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
const DRAFT_1 = v.object({ version: v.literal(1), stickers: STICKERS, open: v.boolean() });
const DRAFT_2 = v.object({ version: v.literal(2), stickers: STICKERS, unsure: v.array(v.number()) });

export function saveDraft({ stickers, unsure }: Draft): v.InferOutput<typeof DRAFT_2> {
  return { version: 2, stickers: stickers.map((colour) => colour ?? '.').join(''), unsure: [...unsure] };
}

/** Version 1 also said whether the painter was on screen. */
export function readDraft(stored: unknown): { draft: Draft; wasOpen: boolean } {
  const saved = v.parse(v.union([DRAFT_1, DRAFT_2]), stored);
  const draft = {
    stickers: Array.from(saved.stickers, colourOf),
    unsure: saved.version === 1 ? [] : saved.unsure,
  };
  return { draft, wasOpen: saved.version === 1 && saved.open };
}

export function colourOf(letter: string): Colour | undefined {
  return COLOURS.find((colour) => colour === letter);
}
