// Baekjoon 5373: a number of cases, then for each a count and that many moves such as `U+` or `L-`.
import { apply, SOLVED } from '../cube/cube.ts';
import { FACES } from '../cube/geometry.ts';
import { faceTurn, type Move } from '../cube/move.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { colours, SCHEMES } from '../cube/scheme.ts';
import { locate } from './errors.ts';
import { Scanner } from './scanner.ts';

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

/** The top face after each case, as three lines. */
export function judge(input: string): Result<string[], JudgeError> {
  const reader = new CaseReader(input);
  const caseCount = reader.count();
  if (caseCount < 0) return reader.fault('no-cases', 0);
  const answers: string[] = [];
  while (answers.length < caseCount) {
    const moves = reader.nextCase();
    if (typeof moves === 'string') return reader.fault(moves, answers.length + 1);
    const top = colours(apply(SOLVED, moves), SCHEMES.boj).slice(0, 9);
    answers.push(top.join('').toLowerCase().replace(/.../g, '$&\n'));
  }
  return reader.atEnd() ? success(answers) : reader.fault('extra-case', caseCount);
}

class CaseReader extends Scanner {
  /** A face's clockwise turn is at twice its letter's code, and its counter-clockwise turn comes next. */
  private readonly turns = Array.from({ length: 256 }, (_, index) => {
    const face = FACES.find((letter) => letter.charCodeAt(0) === index >> 1);
    return face && faceTurn(face, index & 1 ? -1 : 1);
  });

  /** Reads a whole number, or returns -1 if there is none here. */
  count(): number {
    this.skipSpace();
    const count = Number(this.match(/\d+(?![^\sURFDLB])/y)?.[0] ?? -1);
    this.skipSpace();
    return count;
  }

  nextCase(): Move[] | JudgeCode {
    const count = this.count();
    if (count < 0) return this.atEnd() ? 'cut-short' : 'bad-count';
    const moves: Move[] = [];
    while (moves.length < count) {
      const move = this.move();
      if (!move) break;
      moves.push(move);
    }
    if (moves.length === count) return this.atFaceLetter() ? 'too-many' : moves;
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

  private move(): Move | undefined {
    // The codes of + and - are two apart; arithmetic tells them apart with no branch to mispredict.
    const sign = this.text.charCodeAt(this.at + 1) - PLUS;
    const isSign = (sign | 2) === 2 && sign >= 0;
    const move = isSign ? this.turns[2 * this.code() + (sign >> 1)] : undefined;
    if (!move) return undefined;
    this.at += 2;
    this.skipSpace();
    return move;
  }
}
