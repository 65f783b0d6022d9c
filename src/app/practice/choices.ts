import * as v from 'valibot';
import { type MethodName, METHODS } from '../../methods/methods.ts';
import { FIRST_DRILL_IDS } from '../../methods/sets/all.ts';
import { PICKER_NAMES } from '../../practice/pickers.ts';
import { PRACTICE_TEXT } from '../../text/en/practice.ts';
import { COUNT } from '../../timeline/saved.ts';
import type { Needs } from '../context.ts';
import { Choices } from '../storage/choices.ts';

export const VIEWS = ['timer', 'history', 'drills'] as const;
export const HOLDS_MS = [0, 300, 550, 1000];
export const MOST_PHASES = 7;

const STORED_CHOICES = v.object({
  version: v.literal(1),
  view: v.optional(v.picklist(VIEWS), 'timer'),
  mode: v.optional(v.picklist(['real', 'screen']), 'real'),
  drillMode: v.optional(v.picklist(['real', 'screen']), 'screen'),
  inspection: v.optional(v.boolean(), false),
  sounds: v.optional(v.boolean(), true),
  holdMs: v.optional(COUNT, 300),
  phases: v.optional(COUNT, 1),
  /** Where the person has named it. It settles how their solves are cut, and what their phases are called. */
  method: v.optional(v.picklist(Object.keys(METHODS) as MethodName[])),
  session: v.string(),
  picker: v.optional(v.picklist(PICKER_NAMES), 'weighted'),
  cases: v.optional(v.array(v.string()), FIRST_DRILL_IDS),
  /** The set that the recognition drill asks. */
  toRecognise: v.optional(v.string()),
  /** The date of the last backup. */
  backedUpAt: v.optional(v.number()),
});
export type PracticeChoices = v.InferOutput<typeof STORED_CHOICES>;

/** Two tabs may time two sessions. A new tab starts with what was chosen last. */
const OWN_FIELDS = ['view', 'mode', 'drillMode', 'session'] as const;

export function loadChoices({
  stored,
  privateStorage,
  preferences,
}: Needs<'stored' | 'privateStorage' | 'preferences'>): Choices<PracticeChoices> {
  const read = (data: unknown): PracticeChoices => v.parse(STORED_CHOICES, data);
  const shared = stored('cubist.practice', read);
  const defaults = read({ version: 1, session: PRACTICE_TEXT[preferences.language.value].firstSession });
  // The first session's name is kept, or a change of language would seem to empty it.
  if (!shared.load()) shared.save(defaults);
  return new Choices(shared, defaults, {
    fields: OWN_FIELDS,
    stored: stored('cubist.practice', read, privateStorage),
  });
}
