import { SLICE, WHOLE_CUBE } from '../cube/move.ts';
import { groupAmount, moveAmount } from './amounts.ts';
import { MAX_DEPTH, MAX_QUARTER_TURNS, type NotationCode, type Span } from './errors.ts';
import { type Alphabet, alphabetOf, type Dialect, layersBehind, type Letter } from './letters.ts';
import { readPlainRun } from './plain-run.ts';
import { Scanner } from './scanner.ts';
import { commutator, conjugate, type Group, type Item, repeated, sizeOf, type WrittenMove } from './tree.ts';

/** Something written between the moves: a comment's text, or a command letter. */
export interface Mark extends Span {
  readonly kind: 'comment' | 'scramble' | 'quit';
}

const CLOSERS: Record<string, string | undefined> = { '(': ')', '[': ']', '{': '}' };
const IGNORED = /[.,]|\(\s*\d+\s*[hqse]tm\s*\)/iy;
const COMMENT = /(\/\/|#)[^\r\n]*|\/\*[^]*?\*\//y;
const OLD_ROTATION = /\[\s*[urfdlb](?:\d*['i]?|'\d+)\s*\]/y;
const LAYER_NUMBERS = /(?<![^\s([{])(\d+)(?:-(\d+))?(?=[URFDLBurfdlb])/y;
const ANY_CHARACTER = /[^]/uy;
const COMMANDS: Record<Dialect, RegExp> = { standard: /q/iy, classic: /q|s(?![\d'i+⁻-])/iy };

/** Text that cannot be read is reported as the first of these mistakes that matches it. */
const MISTAKES: readonly (readonly [NotationCode, RegExp])[] = [
  ['count-before-group', /\d+(?=[ \t]*(?:[x*][ \t]*)?[([{])/y],
  ['stray-suffix', /\d+|['+⁻-]/y],
  ['inverse-moves', /\^(?=\s*\()/y],
  ['unclosed-comment', /\/\*/y],
  ['stray-colon', /:/y],
  ['korean-keyboard', /\p{Script=Hangul}{1,40}/uy],
];

/** Recursive descent over the text. It builds the tree and never expands it. */
export class Reader extends Scanner {
  readonly marks: Mark[] = [];
  private readonly alphabet: Alphabet;

  constructor(
    text: string,
    private readonly dialect: Dialect,
    private readonly readsCommands: boolean,
  ) {
    super(text);
    this.alphabet = alphabetOf(dialect);
  }

  whole(): Group {
    const group = this.sequence(0, ')]}');
    return this.atEnd() ? group : this.refuse('unopened-bracket', this.at);
  }

  private sequence(depth: number, terminators: string): Group {
    const items: Item[] = [];
    let size = 0;
    while (this.continues(terminators)) {
      const start = this.at;
      const item = this.item(depth);
      const added = item ? sizeOf(item) : 0;
      if (item && added > 0) items.push(item);
      size += added;
      if (size > MAX_QUARTER_TURNS) this.refuse('too-many-turns', start);
      this.skipSpace();
      size += readPlainRun(this, this.alphabet, items, MAX_QUARTER_TURNS - size);
    }
    return { items, times: 1, size };
  }

  private continues(terminators: string): boolean {
    this.skipSpace();
    return !this.atEnd() && !terminators.includes(this.peek());
  }

  private letter(): Letter | undefined {
    return this.alphabet[Math.min(this.code(), 127)];
  }

  private item(depth: number): Item | undefined {
    if (this.readsCommands && this.takeCommand()) return undefined;
    const letter = this.letter();
    if (letter) return this.move(letter, this.at);
    if (this.match(IGNORED) || this.takeComment()) return undefined;
    return CLOSERS[this.peek()] ? this.group(depth) : this.numberedMove();
  }

  private takeCommand(): boolean {
    const found = this.match(COMMANDS[this.dialect]);
    if (!found) return false;
    const kind = found[0].toLowerCase() === 'q' ? 'quit' : 'scramble';
    this.marks.push({ kind, start: found.index, end: this.at });
    return true;
  }

  private takeComment(): boolean {
    const found = this.match(COMMENT);
    if (!found) return false;
    const lineOpener = found[1];
    const start = found.index + (lineOpener ?? '/*').length;
    const end = lineOpener ? this.at : this.at - '*/'.length;
    this.marks.push({ kind: 'comment', start, end });
    return true;
  }

  private move(letter: Letter, start: number): WrittenMove {
    this.at++;
    const wide = letter.isFace && (this.take('w') || (this.dialect === 'classic' && this.take('W')));
    const turns = letter.turns * moveAmount(this);
    return { axis: letter.axis, layers: letter.layers | (wide ? SLICE : 0), turns, start, end: this.at };
  }

  private numberedMove(): WrittenMove {
    const numbers = this.match(LAYER_NUMBERS);
    const letter = this.letter();
    if (!numbers || !letter) return this.refuseMistake();
    const move = this.move(letter, numbers.index);
    const last = Number(numbers[2] ?? numbers[1]);
    const first = !numbers[2] && move.layers & SLICE ? 1 : Number(numbers[1]);
    if (Math.max(first, last) > 3) this.refuse('bigger-cube', move.start);
    if (first < 1 || first > last) this.refuse('bad-layers', move.start);
    return { ...move, layers: layersBehind(letter, first, last) };
  }

  private refuseMistake(): never {
    const start = this.at;
    for (const [code, pattern] of MISTAKES) {
      if (this.match(pattern)) this.refuse(code, start);
    }
    this.match(ANY_CHARACTER);
    return this.refuse('not-a-move', start);
  }

  private group(depth: number): Group {
    const start = this.at;
    const isOldRotation = this.match(OLD_ROTATION) !== null;
    this.at = start + 1;
    const closer = CLOSERS[this.text[start]] ?? '';
    const inside = this.inside(depth + 1, closer);
    if (this.atEnd()) this.refuse('unclosed-bracket', start, start + 1);
    if (!this.take(closer)) this.refuse('wrong-bracket', this.at);
    const items = isOldRotation
      ? inside.items.map((move) => ({ ...move, layers: WHOLE_CUBE }))
      : inside.items;
    return repeated({ ...inside, items }, groupAmount(this));
  }

  private inside(depth: number, closer: string): Group {
    if (depth > MAX_DEPTH) this.refuse('too-deep', this.at - 1);
    if (closer !== ']') return this.sequence(depth, ')]}');
    const first = this.sequence(depth, ')]},:');
    if (this.take(':')) return conjugate(first, this.inside(depth + 1, closer));
    if (!this.take(',')) return first;
    const second = this.sequence(depth, ')]},:');
    if (this.take(',') || this.take(':')) this.refuse('commutator-parts', this.at - 1);
    return commutator(first, second);
  }
}
