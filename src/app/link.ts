import { failure, type Result, success } from '../cube/result.ts';
import { schemeOf } from '../cube/scheme.ts';
import { type Language, LANGUAGES } from '../text/language.ts';
import { type Fields, fieldsOf, type LinkError, timelineOf } from '../timeline/link.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { type Arrival, SCREEN_NAMES, type ScreenName } from './activity.ts';

export interface Link extends Arrival {
  /** A link from another site names none. */
  readonly screen: ScreenName | undefined;
  readonly scheme?: string;
  readonly language?: Language;
}

const CUBE_FIELDS = ['setup', 'setup-alg', 'state', 'alg'];
const OWN_FIELDS = [...CUBE_FIELDS, 'scheme', 'lang', 'method', 'mode'];
/** These are read once and cleared from the address. `screen` is not among them, and stays. */
export const LINK_FIELDS = [...OWN_FIELDS, 'at', 'title', 'puzzle', 'type', 'setup-anchor'];

export const CHECKS: Record<string, (value: string) => boolean> = {
  state: (value) => /^[URFDLB\s]*$/i.test(value),
  at: (value) => /^\d+$/.test(value),
  scheme: (value) => schemeOf(value) !== undefined,
  lang: (value) => LANGUAGES.some((language) => language === value),
  method: (value) => value === 'beginner' || value === 'cfop',
  mode: (value) => value === 'real' || value === 'screen',
  puzzle: (value) => value === '3x3x3',
};

export function isLink(text: string): boolean {
  return /^\s*https?:\/\//i.test(text);
}

/** From the query and the fragment alike; the fragment wins. */
export function fieldsIn(address: string): Fields {
  const [, query = '', fragment = ''] = /^[^?#]*\??([^#]*)#?(.*)/s.exec(address.trim()) ?? [];
  return new Map([...new URLSearchParams(query), ...new URLSearchParams(fragment)]);
}

export function screenIn(fields: Fields): ScreenName {
  return SCREEN_NAMES.find((name) => name === fields.get('screen')) ?? 'play';
}

export function readLink(address: string): Result<Link, LinkError> {
  const fields = fieldsIn(address);
  if (!OWN_FIELDS.some((field) => fields.has(field))) return failure({ kind: 'empty' });
  const bad = [...fields].find(([field, text]) => Object.hasOwn(CHECKS, field) && !CHECKS[field](text));
  if (bad) return failure({ kind: 'value', field: bad[0], text: bad[1] });
  const timeline = CUBE_FIELDS.some((field) => fields.has(field)) ? timelineOf(fields) : success(undefined);
  if (!timeline.ok) return timeline;
  return success({
    timeline: timeline.value,
    screen: fields.has('screen') ? screenIn(fields) : undefined,
    scheme: fields.get('scheme'),
    language: fields.get('lang') as Link['language'],
    method: fields.get('method') as Link['method'],
    mode: fields.get('mode') as Link['mode'],
  });
}

/** The fragment that reproduces a timeline on a screen. */
export function writeLink(timeline: Timeline, scheme: string, screen: ScreenName = 'play'): string {
  const fields = new URLSearchParams([...fieldsOf(timeline, scheme)]);
  if (screen !== 'play') fields.set('screen', screen);
  return `#${fields.toString()}`;
}
