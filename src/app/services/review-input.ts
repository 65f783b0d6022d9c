// The solves that a file holds for a review: a timer's, or one reconstruction.
import { apply, type Cube, isSolved, SOLVED } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import type { NotationError } from '../../notation/errors.ts';
import type { Dialect } from '../../notation/letters.ts';
import { isTooLarge, parse, type Parsed } from '../../notation/parse.ts';
import { FileDecoder } from '../../practice/files/encoding.ts';
import type { FileError } from '../../practice/files/error.ts';
import { readTimerFile } from '../../practice/files/read.ts';
import { replayOf } from '../../practice/replay.ts';
import type { Solve } from '../../practice/solve.ts';
import { TERMINAL_TEXT } from '../../text/en/terminal.ts';
import { linkMessage, notationMessage } from '../../text/errors.ts';
import { fileMessage } from '../../text/history.ts';
import type { Language } from '../../text/language.ts';
import type { LinkError } from '../../timeline/link.ts';
import { movesBetween } from '../../timeline/recording.ts';
import { isLink, readLink } from '../link.ts';

export interface SolveToReview {
  readonly start: Cube;
  readonly moves: readonly Move[];
  readonly times?: readonly number[];
}

interface SolvesToReview {
  /** Each is parsed when it is reached, so a long history is never in memory as moves. */
  readonly solves: Iterable<SolveToReview>;
  readonly count: number;
  /** Set if the file was not Unicode. */
  readonly codePage?: string;
}

export type ReviewFault =
  | { code: 'no-scramble' }
  | { code: 'notation'; text: string; error: NotationError }
  | { code: 'bad-link'; error: LinkError }
  | { code: 'file'; error: FileError };

const SCRAMBLE_HEADING = /^\s*(scramble|setup)\s*:/im;
/** A title, a table of figures and a link, round a reconstruction. */
const MOST_OTHER_LINES = 40;

export function solvesToReview(
  bytes: Uint8Array,
  { dialect, codePage = 'windows-1252' }: { dialect: Dialect; codePage?: string },
): Result<SolvesToReview, ReviewFault> {
  const file = readTimerFile(bytes, codePage);
  const timed = file.ok ? file.value.solves.filter(({ moves }) => moves !== '') : [];
  if (file.ok && timed.length > 0)
    return success({ solves: replays(timed), count: timed.length, codePage: file.value.codePage });
  if (!file.ok && ['empty', 'too-large'].includes(file.error.code))
    return failure({ code: 'file', error: file.error });
  const decoder = new FileDecoder(codePage);
  const text = decoder.decode(bytes);
  const written = isLink(text) ? linkedSolve(text) : writtenSolve(text, dialect);
  if (written.ok) return success({ solves: [written.value], count: 1, codePage: decoder.usedCodePage });
  if (file.ok) return success({ solves: [], count: 0 });
  const isWritten = file.error.code === 'unknown-format' || isLink(text) || SCRAMBLE_HEADING.test(text);
  return isWritten ? written : failure({ code: 'file', error: file.error });
}

export function reviewFaultMessage(fault: ReviewFault, language: Language): string {
  if (fault.code === 'no-scramble') return TERMINAL_TEXT[language].noScramble;
  if (fault.code === 'notation') return notationMessage(fault.text, fault.error, language);
  return fault.code === 'file' ? fileMessage(fault.error, language) : linkMessage(fault.error, language);
}

/** A solve whose moves cannot be read keeps its place, as one that solves nothing. */
function* replays(solves: readonly Solve[]): Generator<SolveToReview> {
  for (const solve of solves) {
    const { setup = [], moves = [], times } = replayOf(solve) ?? {};
    yield { start: apply(SOLVED, setup), moves, times };
  }
}

function linkedSolve(address: string): Result<SolveToReview, ReviewFault> {
  const link = readLink(address);
  if (!link.ok) return failure({ code: 'bad-link', error: link.error });
  const recording = link.value.timeline?.recording;
  if (!recording) return failure({ code: 'no-scramble' });
  const start = apply(recording.origin, recording.setup);
  return isSolved(start)
    ? failure({ code: 'no-scramble' })
    : success({ start, moves: movesBetween(recording) });
}

function writtenSolve(text: string, dialect: Dialect): Result<SolveToReview, ReviewFault> {
  const parsed = parse(text, { dialect });
  const solve = parsed.ok ? solveIn(text, parsed.value) : solveAmongOtherLines(text, dialect);
  if (solve) return success(solve);
  return failure(parsed.ok ? { code: 'no-scramble' } : { code: 'notation', text, error: parsed.error });
}

/** Where no scramble is marked, the first line of moves is it, if the rest solve that. */
function solveIn(text: string, { moves, setupLength }: Parsed): SolveToReview | undefined {
  if (moves.length === 0) return undefined;
  const [, lineEnd] = lineAround(text, moves[0].start);
  const length = setupLength || moves.filter(({ start }) => start < lineEnd).length;
  const solve = { start: apply(SOLVED, moves.slice(0, length)), moves: moves.slice(length) };
  return setupLength || isFinished(solve) ? solve : undefined;
}

/** Lines that are not notation are left out, but only if the cube is solved without them. */
function solveAmongOtherLines(whole: string, dialect: Dialect): SolveToReview | undefined {
  let text = whole;
  for (let count = 0; count <= MOST_OTHER_LINES && !isTooLarge(text); count++) {
    const parsed = parse(text, { dialect });
    if (parsed.ok) return [solveIn(text, parsed.value)].find((solve) => solve && isFinished(solve));
    const [start, end] = lineAround(text, parsed.error.start);
    text = text.slice(0, start) + text.slice(end);
  }
  return undefined;
}

function isFinished({ start, moves }: SolveToReview): boolean {
  return !isSolved(start) && isSolved(apply(start, moves));
}

function lineAround(text: string, at: number): [start: number, end: number] {
  const start = Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1;
  return [start, at + text.slice(at).search(/[\r\n]|$/)];
}
