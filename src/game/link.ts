import { facelets, SOLVED } from '../cube/cube.ts';
import { type CubeError, readFacelets } from '../cube/legality.ts';
import { invert } from '../cube/move.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { schemeOf } from '../cube/scheme.ts';
import type { NotationError } from '../notation/errors.ts';
import { format, formatSequence } from '../notation/format.ts';
import { parse, type Sequence } from '../notation/parse.ts';
import { type Language, LANGUAGES } from '../text/language.ts';
import { Timeline } from './timeline.ts';

export interface Link {
  readonly timeline?: Timeline;
  readonly settings: { scheme?: string; language?: Language };
}

export type LinkError =
  | { kind: 'notation'; field: string; text: string; error: NotationError }
  | { kind: 'cube'; text: string; error: CubeError }
  | { kind: 'value'; field: string; text: string }
  | { kind: 'empty' };

const CUBE_FIELDS = ['setup', 'setup-alg', 'state', 'alg'];
export const LINK_FIELDS = [...CUBE_FIELDS, 'at', 'scheme', 'lang', 'puzzle', 'type', 'setup-anchor'];

const CHECKS: Record<string, (value: string) => boolean> = {
  state: (value) => /^[URFDLB\s]*$/i.test(value),
  at: (value) => /^\d+$/.test(value),
  scheme: (value) => schemeOf(value) !== undefined,
  lang: (value) => LANGUAGES.some((language) => language === value),
  puzzle: (value) => value === '3x3x3',
};

export function isLink(text: string): boolean {
  return /^\s*https?:\/\//i.test(text);
}

/** From the query and the fragment alike; the fragment wins. */
export function readLink(address: string): Result<Link, LinkError> {
  const [, query = '', fragment = ''] = /^[^?#]*\??([^#]*)#?(.*)/s.exec(address.trim()) ?? [];
  const fields = new Map([...new URLSearchParams(query), ...new URLSearchParams(fragment)]);
  if (![...CUBE_FIELDS, 'scheme', 'lang'].some((field) => fields.has(field)))
    return failure({ kind: 'empty' });
  const bad = [...fields].find(([field, text]) => Object.hasOwn(CHECKS, field) && !CHECKS[field](text));
  if (bad) return failure({ kind: 'value', field: bad[0], text: bad[1] });
  const [scheme, language] = [fields.get('scheme'), fields.get('lang') as Language | undefined];
  const settings = { ...(scheme && { scheme }), ...(language && { language }) };
  if (!CUBE_FIELDS.some((field) => fields.has(field))) return success({ settings });
  const timeline = timelineOf(fields);
  return timeline.ok ? success({ settings, timeline: timeline.value }) : timeline;
}

/** The fragment that reproduces a timeline. */
export function writeLink(timeline: Timeline, scheme: string): string {
  const { origin, setup, cursor, moves } = timeline;
  const fields = {
    state: facelets(origin) === facelets(SOLVED) ? '' : facelets(origin),
    setup: escaped(format(setup)),
    alg: escaped(formatSequence(timeline)),
    at: cursor < moves.length ? String(cursor) : '',
    scheme,
  };
  // `alg` stays when it is empty, so that a solved cube is shared as one.
  return `#${new URLSearchParams(Object.entries(fields).filter(([field, text]) => text || field === 'alg')).toString()}`;
}

function timelineOf(fields: Map<string, string>): Result<Timeline, LinkError> {
  const state = fields.get('state')?.replace(/\s/g, '').toUpperCase() ?? facelets(SOLVED);
  const origin = readFacelets(state);
  if (!origin.ok) return failure({ kind: 'cube', text: state, error: origin.error });
  const [setup, alg] = [fields.has('setup') ? 'setup' : 'setup-alg', 'alg'].map((field) =>
    readField(field, fields.get(field) ?? ''),
  );
  if (!setup.ok) return setup;
  if (!alg.ok) return alg;
  // Both sites can show moves that end on the setup, rather than begin there.
  const endsThere =
    fields.get('setup-anchor') === 'end' || /^alg$|end-with-setup$/.test(fields.get('type') ?? '');
  const timeline = new Timeline(origin.value, [
    ...setup.value.moves,
    ...(endsThere ? invert(alg.value.moves) : []),
  ]);
  timeline.write(alg.value, false);
  timeline.seek(Number(fields.get('at') ?? Infinity));
  return success(timeline);
}

// Text with real spaces was not escaped, so its hyphens are tried as they stand first.
function readField(field: string, text: string): Result<Sequence, LinkError> {
  const spellings = [text.replaceAll('_', ' ').replaceAll('-', "'"), text].map((spelling) =>
    spelling.replaceAll('&#45;', '-').replaceAll('&#95;', '_').replaceAll('&#38;', '&'),
  );
  if (text.includes(' ')) spellings.reverse();
  const first = parse(spellings[0]);
  if (first.ok) return first;
  const second = parse(spellings[1]);
  return second.ok ? second : failure({ kind: 'notation', field, text: spellings[0], error: first.error });
}

function escaped(text: string): string {
  const entities = text.replace(/[-_]|&(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
  return entities.replaceAll(' ', '_').replaceAll("'", '-');
}
