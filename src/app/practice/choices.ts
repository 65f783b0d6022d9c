import * as v from 'valibot';
import { FIRST_DRILL_IDS } from '../../methods/sets/all.ts';
import { PICKER_NAMES } from '../../practice/pickers.ts';
import { COUNT } from '../../timeline/saved.ts';

export const VIEWS = ['timer', 'history', 'drills'] as const;
export const HOLDS_MS = [0, 300, 550, 1000];
export const MOST_PHASES = 6;

export const STORED_CHOICES = v.object({
  version: v.literal(1),
  view: v.optional(v.picklist(VIEWS), 'timer'),
  mode: v.optional(v.picklist(['real', 'screen']), 'real'),
  drillMode: v.optional(v.picklist(['real', 'screen']), 'screen'),
  inspection: v.optional(v.boolean(), false),
  holdMs: v.optional(COUNT, 300),
  phases: v.optional(COUNT, 1),
  session: v.string(),
  picker: v.optional(v.picklist(PICKER_NAMES), 'weighted'),
  cases: v.optional(v.array(v.string()), FIRST_DRILL_IDS),
});
export type PracticeChoices = v.InferOutput<typeof STORED_CHOICES>;
