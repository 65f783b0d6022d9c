// A timeline as the fields of a link.
import { facelets, SOLVED } from '../cube/cube.ts';
import { type CubeError, readFacelets } from '../cube/legality.ts';
import { invert } from '../cube/move.ts';
import { failure, type Result, success } from '../cube/result.ts';
import type { NotationError } from '../notation/errors.ts';
import { format, formatSequence } from '../notation/format.ts';
import { splitSetup, parse, type Parsed } from '../notation/parse.ts';
import { type Recording, sequenceOf } from './recording.ts';
import { newTimeline, type Timeline, turned, withCursor, withinLimit } from './timeline.ts';

export type Fields = ReadonlyMap<string, string>;

export type LinkError =
  | { kind: 'notation'; field: string; text: string; error: NotationError }
  | { kind: 'cube'; text: string; error: CubeError }
  | { kind: 'value'; field: string; text: string }
  | { kind: 'empty' };

/** Cubist's and alg.cubing.net's name comes first, then Twizzle's, old Twizzle's and CubeDB's. */
export const SETUP_FIELDS = ['setup', 'setup-alg', 'experimental-setup-alg', 'scramble'];
export const ANCHOR_FIELDS = ['setup-anchor', 'experimental-setup-anchor'];

export function setupFieldOf(fields: Fields): string {
  return SETUP_FIELDS.find((field) => fields.get(field)) ?? 'setup';
}

export function fieldsOf({ recording, cursor }: Timeline, scheme: string): Fields {
  const fields = {
    state: stateOf(recording) ?? '',
    setup: escaped(format(recording.setup)),
    alg: escaped(formatSequence(sequenceOf(recording))),
    at: cursor < recording.length ? String(cursor) : '',
    scheme,
  };
  // `alg` stays when it is empty, so that a solved cube is shared as one.
  return new Map(Object.entries(fields).filter(([field, text]) => text || field === 'alg'));
}

/** The facelets of a recording's origin, unless that is the solved cube. */
export function stateOf({ origin }: Recording): string | undefined {
  const state = facelets(origin);
  return state === facelets(SOLVED) ? undefined : state;
}

export function timelineOf(fields: Fields): Result<Timeline, LinkError> {
  const state = fields.get('state')?.replace(/\s/g, '').toUpperCase() ?? facelets(SOLVED);
  const origin = readFacelets(state);
  if (!origin.ok) return failure({ kind: 'cube', text: state, error: origin.error });
  const given = readMoves(fields, setupFieldOf(fields));
  if (!given.ok) return given;
  const alg = readMoves(fields, 'alg');
  if (!alg.ok) return alg;
  const { setup: marked, ...own } = splitSetup(alg.value);
  const setup = [given.value.moves, marked, endsOnSetup(fields) ? invert(own.moves) : []].flat();
  const start = newTimeline(withinLimit({ origin: origin.value, setup, scheme: fields.get('scheme') }));
  const timeline = turned(start, { ...own, source: 'address', at: 0 });
  return success(withCursor(timeline, Number(fields.get('at') ?? Infinity)));
}

/** Twizzle and alg.cubing.net can both show moves that end on the setup, rather than begin there. */
export function endsOnSetup(fields: Fields): boolean {
  return (
    ANCHOR_FIELDS.some((field) => fields.get(field) === 'end') ||
    /^alg$|end-with-setup$/.test(fields.get('type') ?? '')
  );
}

/** A field's text as it was written. Text with real spaces was not escaped, so its hyphens are tried as they stand first. */
export function textIn(fields: Fields, field: string): string {
  const text = fields.get(field) ?? '';
  const spellings = [unescaped(text), withEntities(text)];
  if (text.includes(' ')) spellings.reverse();
  return spellings[0] === spellings[1] || parse(spellings[0]).ok || !parse(spellings[1]).ok
    ? spellings[0]
    : spellings[1];
}

function readMoves(fields: Fields, field: string): Result<Parsed, LinkError> {
  const text = textIn(fields, field);
  const parsed = parse(text);
  return parsed.ok ? parsed : failure({ kind: 'notation', field, text, error: parsed.error });
}

function unescaped(text: string): string {
  return withEntities(text.replaceAll('_', ' ').replaceAll('-', "'"));
}

/** alg.cubing.net writes a plus sign's number in hexadecimal, with no x. */
function withEntities(text: string): string {
  return text.replace(/&#(45|95|38|2b);/g, (_, code: string) =>
    code === '2b' ? '+' : String.fromCharCode(Number(code)),
  );
}

export function escaped(text: string): string {
  const entities = text.replace(/[-_]|&(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
  return entities.replaceAll(' ', '_').replaceAll("'", '-');
}
