import { failure, type Result, success } from '../cube/result.ts';
import { schemeOf } from '../cube/scheme.ts';
import { TUTOR_METHODS } from '../cube/strategies.ts';
import { type Language, LANGUAGES } from '../text/language.ts';
import { ANCHOR_FIELDS, type Fields, type LinkError, SETUP_FIELDS, timelineOf } from '../timeline/link.ts';

import { type Handover, SCREEN_NAMES, type ScreenName } from './activity.ts';

export interface Link extends Handover {
  /** A link from another site names none. */
  readonly screen: ScreenName | undefined;
  readonly scheme?: string;
  readonly language?: Language;
}

const CUBE_FIELDS = [...SETUP_FIELDS, 'state', 'alg'];
const OWN_FIELDS = [...CUBE_FIELDS, 'scheme', 'lang', 'method', 'mode'];
const STUDIO_FIELDS = ['title', 'mask', 'niss', 'stickering', 'stage', 'view', 'custom_scheme'];
/** These are read once and cleared from the address. `screen` and `page` are not among them, and stay. */
export const LINK_FIELDS = [
  ...OWN_FIELDS,
  ...STUDIO_FIELDS,
  'at',
  'puzzle',
  'puzzle-description',
  'type',
  ...ANCHOR_FIELDS,
];

export const CHECKS: Record<string, (value: string) => boolean> = {
  state: (value) => /^[URFDLB\s]*$/i.test(value),
  at: (value) => /^\d+$/.test(value),
  scheme: (value) => schemeOf(value) !== undefined,
  lang: (value) => LANGUAGES.some((language) => language === value),
  method: (value) => TUTOR_METHODS.some((method) => method === value),
  mode: (value) => value === 'real' || value === 'screen',
  puzzle: (value) => /^3(x3){0,2}$/.test(value),
  // A cube that is cut a third of the way to each face.
  'puzzle-description': (value) => /^c f 0?\.33+\d*$/.test(value.trim()),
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

export function languageIn(fields: Fields): Language | undefined {
  return LANGUAGES.find((language) => language === fields.get('lang'));
}

/** `usual` is the screen that it opens on if it names none. */
export function readLink(address: string, usual: ScreenName = 'play'): Result<Link, LinkError> {
  const fields = withOwnScheme(fieldsIn(address), address);
  const bad = [...fields].find(([field, text]) => Object.hasOwn(CHECKS, field) && !CHECKS[field](text));
  if (bad) return failure({ kind: 'value', field: bad[0], text: bad[1] });
  if (!OWN_FIELDS.some((field) => fields.has(field))) return failure({ kind: 'empty' });
  const hasCube = CUBE_FIELDS.some((field) => fields.has(field));
  const timeline = hasCube ? timelineOf(fields) : success(undefined);
  // Studio shows a fault in its place in the text.
  if (!timeline.ok && (timeline.error.kind !== 'notation' || (fields.get('screen') ?? usual) !== 'studio'))
    return timeline;
  return success({
    timeline: timeline.ok ? timeline.value : undefined,
    fields: hasCube ? fields : undefined,
    screen: fields.has('screen') ? screenIn(fields) : undefined,
    scheme: fields.get('scheme'),
    language: languageIn(fields),
    method: fields.get('method') as Link['method'],
    mode: fields.get('mode') as Link['mode'],
  });
}

/** On alg.cubing.net, `boy` and `boj` are a shop's colours, which also stand in for a custom scheme. */
function withOwnScheme(fields: Fields, address: string): Fields {
  const scheme = fields.get('scheme');
  const isShop =
    scheme === 'boy' ||
    scheme === 'custom' ||
    (scheme === 'boj' && /^\s*https?:\/\/alg\.cubing\.net\//i.test(address));
  if (scheme !== 'japanese' && !isShop) return fields;
  return new Map(fields).set('scheme', isShop ? 'wca' : 'WRGBOY');
}

/** Play, where the app opens, needs no fragment. */
export function addressOf(screen: ScreenName, page?: string): string {
  if (page) return `#screen=${screen}&page=${encodeURIComponent(page).replaceAll('%2F', '/')}`;
  return screen === 'play' ? '' : `#screen=${screen}`;
}

export function fragmentOf(given: Fields, screen: ScreenName): string {
  const fields = new URLSearchParams([...given]);
  if (screen !== 'play') fields.set('screen', screen);
  return `#${fields.toString()}`;
}
