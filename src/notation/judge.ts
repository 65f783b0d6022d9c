// Baekjoon 5373: a number of cases, then for each a count and that many moves such as `U+` or `L-`.
import { SOLVED, turnInPlace } from '../cube/cube.ts';
import { FACES } from '../cube/geometry.ts';
import { faceTurn } from '../cube/move.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { SCHEMES } from '../cube/scheme.ts';
import { locate } from './errors.ts';
import { TextCursor } from './parser/cursor.ts';

export type JudgeCode =
  | 'no-cases'
  | 'bad-count'
  | 'bad-move'
  | 'too-few'
  | 'too-many'
  | 'cut-short'
  | 'extra-case';

export interface JudgeError {
  readonly code: JudgeCode;
  readonly caseNumber: number;
  readonly line: number;
  readonly found: string;
}

const PLUS = '+'.charCodeAt(0);

const NEWLINE = '\n'.charCodeAt(0);
const LETTERS = SCHEMES.boj.map((colour) => colour.toLowerCase().charCodeAt(0));
const FACE_BITS = 3;

/** The top face after each case. There may be millions, so each is one number, with three bits a sticker. */
export function judge(input: string): Result<Int32Array, JudgeError> {
  const reader = new CaseReader(input);
  const caseCount = reader.count();
  if (caseCount < 0) return reader.fault('no-cases', 0);
  const tops = new Int32Array(Math.min(caseCount, input.length >> 1));
  for (let done = 0; done < caseCount; done++) {
    const fault = reader.playCase();
    if (fault) return reader.fault(fault, done + 1);
    tops[done] = reader.top();
  }
  return reader.atEnd() ? success(tops) : reader.fault('extra-case', caseCount);
}

/** Three lines of three letters for each. */
export function printed(tops: Int32Array): Uint8Array {
  const bytes = new Uint8Array(12 * tops.length).fill(NEWLINE);
  for (let at = 0; at < tops.length; at++) {
    for (let place = 0; place < 9; place++)
      bytes[12 * at + place + ((place / 3) | 0)] = LETTERS[(tops[at] >> (FACE_BITS * place)) & 7];
  }
  return bytes;
}

class CaseReader extends TextCursor {
  private readonly cube = new Uint8Array(SOLVED);
  /** A face's clockwise turn is at twice its letter's code, and its counter-clockwise turn comes next. */
  private readonly turns = Array.from({ length: 256 }, (_, index) => {
    const face = FACES.find((letter) => letter.charCodeAt(0) === index >> 1);
    return face && faceTurn(face, index & 1 ? -1 : 1);
  });

  /** Reads a whole number, or returns -1 if there is none here. */
  count(): number {
    this.skipSpace();
    const start = this.at;
    const count = this.number();
    const isWhole = this.atSpace() || this.atEnd() || this.atFaceLetter();
    if (isWhole) this.skipSpace();
    else this.at = start;
    return isWhole ? count : -1;
  }

  top(): number {
    let top = 0;
    for (let place = 0; place < 9; place++) top |= (this.cube[place] / 9) << (FACE_BITS * place);
    return top;
  }

  playCase(): JudgeCode | undefined {
    const count = this.count();
    if (count < 0) return this.atEnd() ? 'cut-short' : 'bad-count';
    let made = 0;
    this.cube.set(SOLVED);
    while (made < count && this.playMove()) made++;
    if (made === count) return this.atFaceLetter() ? 'too-many' : undefined;
    if (this.atEnd()) return 'cut-short';
    return /^\d+$/.test(this.word()) ? 'too-few' : 'bad-move';
  }

  fault(code: JudgeCode, caseNumber: number): Result<never, JudgeError> {
    // Where something is missing, the place is the last line that was read.
    const start = this.atEnd() || code === 'too-few' ? this.text.slice(0, this.at).trimEnd().length : this.at;
    return failure({
      code,
      caseNumber,
      line: locate(this.text, { start, end: start }).line,
      found: this.word(),
    });
  }

  private atFaceLetter(): boolean {
    return this.turns[2 * this.code()] !== undefined;
  }

  private word(): string {
    return this.text.slice(this.at, this.at + 20).split(/\s/)[0];
  }

  private playMove(): boolean {
    // The codes of + and - are two apart; arithmetic tells them apart with no branch to mispredict.
    const sign = this.text.charCodeAt(this.at + 1) - PLUS;
    const isSign = (sign | 2) === 2 && sign >= 0;
    const move = isSign ? this.turns[2 * this.code() + (sign >> 1)] : undefined;
    if (!move) return false;
    turnInPlace(this.cube, move);
    this.at += 2;
    this.skipSpace();
    return true;
  }
}
