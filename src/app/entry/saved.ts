// A cube that is being entered, as it is stored. docs/storage.md describes it.
import * as v from 'valibot';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import type { ReadOldKey, Summary } from '../storage/work-part.ts';
import { BLANK_DRAFT, isBlank, SAVED_DRAFT, saveDraft } from './draft.ts';

/** Longer text is no one's cube, and would crowd the storage. */
export const LONGEST_SAVED_TEXT = 10_000;

const FACE = v.pipe(v.array(v.tuple([v.number(), v.number(), v.number()])), v.length(9));
const TEXT_AND_FACES = {
  text: v.optional(v.string(), ''),
  faces: v.optional(v.pipe(v.array(v.nullable(FACE)), v.length(6))),
};

export const SAVED_ENTRY = v.object({
  ...TEXT_AND_FACES,
  draft: v.optional(SAVED_DRAFT, saveDraft(BLANK_DRAFT)),
});
export type SavedEntry = v.InferOutput<typeof SAVED_ENTRY>;

const ENTRY_1 = v.object({ ...TEXT_AND_FACES, version: v.literal(1), page: v.string() });
/** Version 1 also said whether the painter was on screen. */
const DRAFT_1_OR_2 = v.looseObject({ version: v.picklist([1, 2]), open: v.optional(v.boolean()) });

/** The way in that has got furthest, if anything is entered at all. */
export function wayOf({ draft, faces, text }: SavedEntry): 'paint' | 'photos' | 'text' | undefined {
  if (!isBlank(draft)) return 'paint';
  if (faces?.some(Boolean)) return 'photos';
  return text.trim() ? 'text' : undefined;
}

export function summariseEntry(entry: SavedEntry): Summary | undefined {
  const way = wayOf(entry);
  return way && { title: (language) => SOLVE_TEXT[language].entered[way], stickers: entry.draft.stickers };
}

/** Earlier releases had the draft and the rest under two keys. */
export function upgradeEntry(
  readOldKey: ReadOldKey,
  entryKey: string,
  draftKey: string,
): { page: string | undefined; entry: object | undefined } {
  const draft = readOldKey(draftKey, (data) => v.parse(DRAFT_1_OR_2, data) && v.parse(SAVED_DRAFT, data));
  const entry = v.parse(
    v.optional(ENTRY_1),
    readOldKey(entryKey, (data) => v.parse(ENTRY_1, data)),
  );
  const wasPainting = v.is(DRAFT_1_OR_2, draft) && draft.open;
  return {
    page: entry?.page ?? (wasPainting ? 'paint' : undefined),
    entry: (draft ?? entry) && { draft, text: entry?.text, faces: entry?.faces },
  };
}
