// What is written in Studio, as it is stored and as it travels in a link.
import * as v from 'valibot';
import { readFacelets } from '../../cube/legality.ts';
import { format, formatSequence } from '../../notation/format.ts';
import { MASK_NAMES } from '../../picture/options.ts';
import { endsOnSetup, escaped, type Fields, setupFieldOf, stateOf, textIn } from '../../timeline/link.ts';
import { sequenceOf } from '../../timeline/recording.ts';
import { SCHEME_NAME } from '../../timeline/saved.ts';
import type { Timeline } from '../../timeline/timeline.ts';

export const LONGEST_TEXT = 50_000;
export const LONGEST_TITLE = 200;

export const WORK = v.object({
  title: v.optional(v.string(), ''),
  setup: v.optional(v.string(), ''),
  alg: v.optional(v.string(), ''),
  /** The facelets of the cube before the setup, unless that is a solved one. */
  state: v.optional(
    v.pipe(
      v.string(),
      v.check((state) => readFacelets(state).ok),
    ),
  ),
  scheme: v.optional(SCHEME_NAME, 'wca'),
  /** The algorithm ends on the setup, rather than begins there. */
  solves: v.optional(v.boolean(), false),
  /** Round brackets are moves on the inverse. */
  niss: v.optional(v.boolean(), false),
  mask: v.optional(v.picklist(MASK_NAMES)),
});
export type Work = v.InferOutput<typeof WORK>;

export const BLANK: Work = v.parse(WORK, {});

export function isTooLong({ setup, alg }: Work): boolean {
  return Math.max(setup.length, alg.length) > LONGEST_TEXT;
}

export function workFromTimeline({ recording }: Timeline): Work {
  return {
    ...BLANK,
    setup: format(recording.setup),
    alg: formatSequence(sequenceOf(recording)),
    state: stateOf(recording),
    scheme: recording.scheme ?? BLANK.scheme,
  };
}

/** The fields have been checked. Twizzle calls a mask `stickering`, and alg.cubing.net `stage`. */
export function workFromFields(fields: Fields): Work {
  const mask = ['mask', 'stickering', 'stage'].map((field) => fields.get(field)?.toLowerCase());
  // A text area gives every line break back as one character, and places in the text must agree with it.
  const text = (field: string): string => textIn(fields, field).replace(/\r\n?/g, '\n');
  return {
    title: fields.get('title')?.slice(0, LONGEST_TITLE) ?? '',
    setup: text(setupFieldOf(fields)),
    alg: text('alg'),
    state: fields.get('state')?.replace(/\s/g, '').toUpperCase(),
    scheme: fields.get('scheme') ?? BLANK.scheme,
    solves: endsOnSetup(fields),
    niss: fields.get('niss') === '1',
    mask: MASK_NAMES.find((name) => mask.includes(name)),
  };
}

export function fieldsOfWork(
  { title, setup, alg, state, scheme, solves, niss, mask }: Work,
  at?: number,
): Fields {
  const fields = {
    title,
    state,
    setup: escaped(setup),
    alg: escaped(alg),
    at: at?.toString(),
    scheme,
    'setup-anchor': solves && 'end',
    niss: niss && '1',
    mask,
  };
  // `alg` stays when it is empty, so that an empty page is shared as one.
  const given = Object.entries(fields).filter(([field, text]) => text || field === 'alg');
  return new Map(given.map(([field, text]) => [field, String(text)]));
}
