// A timeline as the fields of a link.
import { facelets, SOLVED } from '../cube/cube.ts';
import { type CubeError, readFacelets } from '../cube/legality.ts';
import { invert } from '../cube/move.ts';
import { failure, type Result, success } from '../cube/result.ts';
import type { NotationError } from '../notation/errors.ts';
import { format, formatSequence } from '../notation/format.ts';
import { parse, type Sequence } from '../notation/parse.ts';
import { sequenceOf } from './recording.ts';
import { newTimeline, type Timeline, turned, withCursor, withinLimit } from './timeline.ts';

export type Fields = ReadonlyMap<string, string>;

export type LinkError =
  | { kind: 'notation'; field: string; text: string; error: NotationError }
  | { kind: 'cube'; text: string; error: CubeError }
  | { kind: 'value'; field: string; text: string }
  | { kind: 'empty' };

export function fieldsOf({ recording, cursor }: Timeline, scheme: string): Fields {
  const state = facelets(recording.origin);
  const fields = {
    state: state === facelets(SOLVED) ? '' : state,
    setup: escaped(format(recording.setup)),
    alg: escaped(formatSequence(sequenceOf(recording))),
    at: cursor < recording.length ? String(cursor) : '',
    scheme,
  };
  // `alg` stays when it is empty, so that a solved cube is shared as one.
  return new Map(Object.entries(fields).filter(([field, text]) => text || field === 'alg'));
}

export function timelineOf(fields: Fields): Result<Timeline, LinkError> {
  const state = fields.get('state')?.replace(/\s/g, '').toUpperCase() ?? facelets(SOLVED);
  const origin = readFacelets(state);
  if (!origin.ok) return failure({ kind: 'cube', text: state, error: origin.error });
  const given = readMoves(fields, fields.has('setup') ? 'setup' : 'setup-alg');
  if (!given.ok) return given;
  const alg = readMoves(fields, 'alg');
  if (!alg.ok) return alg;
  const setup = given.value.moves.concat(endsOnSetup(fields) ? invert(alg.value.moves) : []);
  const start = newTimeline(withinLimit({ origin: origin.value, setup, scheme: fields.get('scheme') }));
  const timeline = turned(start, { ...alg.value, source: 'address', at: 0 });
  return success(withCursor(timeline, Number(fields.get('at') ?? Infinity)));
}

/** Twizzle and alg.cubing.net can both show moves that end on the setup, rather than begin there. */
function endsOnSetup(fields: Fields): boolean {
  return fields.get('setup-anchor') === 'end' || /^alg$|end-with-setup$/.test(fields.get('type') ?? '');
}

// Text with real spaces was not escaped, so its hyphens are tried as they stand first.
function readMoves(fields: Fields, field: string): Result<Sequence, LinkError> {
  const text = fields.get(field) ?? '';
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
