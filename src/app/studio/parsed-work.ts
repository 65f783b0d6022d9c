// What a work's text means.
import { apply, type Cube, facelets, isSolved, SOLVED } from '../../cube/cube.ts';
import { readFacelets } from '../../cube/legality.ts';
import { invert, type Move } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import { caseOf } from '../../learn/effect.ts';
import { cubeSolvedBy } from '../../methods/algorithms.ts';
import { movesBefore } from '../../notation/editing/caret.ts';
import { type Draft, readDraft, splitSetupText } from '../../notation/editing/draft.ts';
import { isOnInverse, looksLikeNiss, nissMoves, withoutNiss } from '../../notation/editing/niss.ts';
import {
  expandText,
  invertText,
  mirrorText,
  simplifyText,
  withMoves,
} from '../../notation/editing/rewrite.ts';
import { isWithin } from '../../notation/parser/headings.ts';
import type { Syntax } from '../../notation/parse.ts';
import { expand, type Item, type WrittenMove } from '../../notation/tree.ts';
import { holdFor } from '../../picture/mask.ts';
import { newTimeline, type Timeline, turned, withinLimit } from '../../timeline/timeline.ts';
import type { Work } from './work.ts';

export interface ParsedWork {
  readonly setup: Draft;
  readonly alg: Draft;
  /** The algorithm without whatever it marks as its scramble. */
  readonly own: Syntax;
  readonly moves: readonly WrittenMove[];
  /** The cube before the moves. */
  readonly start: Cube;
  /** The cube after them. */
  readonly end: Cube;
  /** The hold that tells a mask which layer is the first. */
  readonly held: Cube;
  readonly timeline: Timeline;
  readonly hasBrackets: boolean;
  readonly looksLikeNiss: boolean;
}

export const REWRITES = ['invert', 'mirror', 'simplify', 'expand'] as const;
export type Rewrite = (typeof REWRITES)[number];

const REWRITERS = { invert: invertText, simplify: simplifyText, expand: expandText };

/** Links are in the standard dialect, so Studio is too, whatever the Moves box reads. */
function draftOf(text: string): Draft {
  return readDraft(text, 'standard');
}

export function parseWork(work: Work): ParsedWork {
  const [setup, alg] = [work.setup, work.alg].map(draftOf);
  const { marked, own } = withoutScramble(alg.syntax);
  const moves = movesOf(own, work);
  const given: Move[] = [...expand(setup.syntax.run.items), ...expand(marked)];
  const setUp = apply(originOf(work), given);
  const lead = work.solves && !isCaseFor(moves, setUp) ? invert(moves) : [];
  const first = withinLimit({ origin: originOf(work), setup: given.concat(lead), scheme: work.scheme });
  const timeline = turned(newTimeline(first), { moves, labels: [], source: 'address', at: 0 });
  const start = apply(first.origin, first.setup);
  const cubes = { start, end: apply(start, moves), held: holdFor(start, moves) };
  const hasBrackets = own.run.items.some((item) => isOnInverse(own, item));
  const niss = { hasBrackets, looksLikeNiss: hasBrackets && looksLikeNiss(own, setUp) };
  return { setup, alg, own, moves, timeline, ...cubes, ...niss };
}

/** Whether a cube already shows what the moves solve. */
function isCaseFor(moves: readonly Move[], cube: Cube): boolean {
  if (isSolved(cube)) return false;
  const shown = caseOf(byCentres(cube));
  return (
    isSolved(apply(cube, moves)) || (shown !== undefined && shown.id === caseOf(cubeSolvedBy(moves))?.id)
  );
}

/** The words that cannot be read, and so are not played. */
export function faultsIn(work: Work, parsed: ParsedWork): string[] {
  return (['setup', 'alg'] as const).flatMap((field) =>
    parsed[field].errors.map(({ start, end }) => work[field].slice(start, end)),
  );
}

function withoutScramble(syntax: Syntax): { marked: Item[]; own: Syntax } {
  const { run, scrambles } = syntax;
  const isMarked = ({ start }: Item): boolean => isWithin(scrambles, start);
  const items = run.items.filter((item) => !isMarked(item));
  return { marked: run.items.filter(isMarked), own: { ...syntax, run: { ...run, items } } };
}

/** Moves on the inverse come last of all, so the caret reaches them only at the end. */
export function cursorAt({ own, moves }: ParsedWork, { niss }: Work, caret: number): number {
  const { items } = own.run;
  if (caret >= (items.at(-1)?.end ?? 0)) return moves.length;
  return movesBefore(niss ? items.filter((item) => !isOnInverse(own, item)) : items, caret);
}

/** Before the algorithm is changed, a scramble in its text moves out, so that it is left as it is. */
function withScrambleInSetup(work: Work, { alg }: ParsedWork): Work {
  const parts = splitSetupText(alg.syntax);
  return { ...work, setup: [work.setup, parts.setup].filter(Boolean).join('\n'), alg: parts.alg };
}

export function rewritten(work: Work, parsed: ParsedWork, how: Rewrite): Work {
  return how === 'mirror'
    ? mirroredWork(withScrambleInSetup(work, parsed))
    : withAlg(work, parsed, REWRITERS[how]);
}

/** The way in which moves from elsewhere take the place of the algorithm's. */
export function withOtherMoves(work: Work, parsed: ParsedWork, moves: readonly Move[]): Work {
  return withAlg(work, parsed, (syntax) => withMoves(syntax, moves));
}

function withAlg(written: Work, parsed: ParsedWork, write: (syntax: Syntax) => string): Work {
  const work = withScrambleInSetup(written, parsed);
  const { syntax } = draftOf(work.alg);
  return { ...work, alg: write(work.niss ? draftOf(withoutNiss(syntax)).syntax : syntax) };
}

/** The cube that the moves start from is mirrored with them. A mirror holds however the brackets are meant. */
function mirroredWork(work: Work): Work {
  const [setup, alg] = [work.setup, work.alg].map((text) => mirrorText(draftOf(text).syntax));
  return { ...work, setup, alg, state: work.state && mirroredFacelets(facelets(originOf(work))) };
}

/** R and L change places, as faces and as colours, and every row runs the other way. */
function mirroredFacelets(state: string): string {
  return state
    .replace(/[RL]/g, (face) => (face === 'R' ? 'L' : 'R'))
    .replace(/^(.{9})(.{9})(.{18})(.{9})/, '$1$4$3$2')
    .replace(/(.)(.)(.)/g, '$3$2$1');
}

function movesOf(syntax: Syntax, { niss }: Work): readonly WrittenMove[] {
  return niss ? nissMoves(syntax) : expand(syntax.run.items);
}

function originOf({ state }: Work): Cube {
  const read = state === undefined ? undefined : readFacelets(state);
  return read?.ok ? read.value : SOLVED;
}
