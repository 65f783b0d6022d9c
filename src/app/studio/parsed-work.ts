// What a work's text means.
import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { readFacelets } from '../../cube/legality.ts';
import { invert, type Move } from '../../cube/move.ts';
import { movesBefore } from '../../notation/editing/caret.ts';
import { type Draft, readDraft, splitSetupText } from '../../notation/editing/draft.ts';
import { isOnInverse, looksLikeNiss, nissMoves, withoutNiss } from '../../notation/editing/niss.ts';
import { expandText, invertText, mirrorText, simplifyText } from '../../notation/editing/rewrite.ts';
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
  /** The hold that tells a mask which layer is the first. */
  readonly held: Cube;
  readonly timeline: Timeline;
  readonly hasBrackets: boolean;
  readonly looksLikeNiss: boolean;
}

export const REWRITES = ['invert', 'mirror', 'simplify', 'expand'] as const;
export type Rewrite = (typeof REWRITES)[number];

const REWRITERS = { invert: invertText, mirror: mirrorText, simplify: simplifyText, expand: expandText };

/** Links are in the standard dialect, so Studio is too, whatever the Moves box reads. */
function draftOf(text: string): Draft {
  return readDraft(text, 'standard');
}

export function parseWork(work: Work): ParsedWork {
  const [setup, alg] = [work.setup, work.alg].map(draftOf);
  const { marked, own } = withoutScramble(alg.syntax);
  const moves = movesOf(own, work);
  const given: Move[] = [...expand(setup.syntax.run.items), ...expand(marked)];
  const origin = originOf(work);
  const first = withinLimit({
    origin,
    setup: given.concat(work.solves ? invert(moves) : []),
    scheme: work.scheme,
  });
  const timeline = turned(newTimeline(first), { moves, labels: [], source: 'address', at: 0 });
  const start = apply(first.origin, first.setup);
  const hasBrackets = own.run.items.some((item) => isOnInverse(own, item));
  const niss = { hasBrackets, looksLikeNiss: hasBrackets && looksLikeNiss(own, apply(origin, given)) };
  return { setup, alg, own, moves, start, held: holdFor(start, moves), timeline, ...niss };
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
export function withScrambleInSetup(work: Work, { alg }: ParsedWork): Work {
  const parts = splitSetupText(alg.syntax);
  return { ...work, setup: [work.setup, parts.setup].filter(Boolean).join('\n'), alg: parts.alg };
}

export function rewritten(written: Work, parsed: ParsedWork, how: Rewrite): Work {
  const work = withScrambleInSetup(written, parsed);
  const { syntax } = draftOf(work.alg);
  // A mirror holds however the brackets are meant.
  const plain = work.niss && how !== 'mirror' ? draftOf(withoutNiss(syntax)).syntax : syntax;
  return { ...work, alg: REWRITERS[how](plain) };
}

function movesOf(syntax: Syntax, { niss }: Work): readonly WrittenMove[] {
  return niss ? nissMoves(syntax) : expand(syntax.run.items);
}

function originOf({ state }: Work): Cube {
  const read = state === undefined ? undefined : readFacelets(state);
  return read?.ok ? read.value : SOLVED;
}
