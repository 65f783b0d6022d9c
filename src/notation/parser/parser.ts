import { SLICE, WHOLE_CUBE } from '../../cube/move.ts';
import { groupAmount, moveAmount } from './amounts.ts';
import { MAX_DEPTH, MAX_QUARTER_TURNS, type NotationCode } from '../errors.ts';
import { type Alphabet, alphabetOf, type Dialect, layersBehind, type Letter } from '../letters.ts';
import { opensLine } from './headings.ts';
import { readPlainRun } from './plain-run.ts';
import { TextCursor } from './cursor.ts';
import { type Group, type Item, type Run, sizeOf, type WrittenMove, type Mark } from '../tree.ts';

const CLOSERS: Record<string, string | undefined> = { '(': ')', '[': ']', '{': '}' };
const SEPARATORS = { ':': 'conjugate', ',': 'commutator', '/': 'slash' } as const;
/** Pauses and move counts. `(2f)` and `(3f)` are turns. */
const IGNORED =
  /[.,]|\((?!\s*[23]f\s*\))\s*\d+(?:\s*[hqse]tm|[fq])\*?(?:,\s*\d+(?:\s*[hqse]tm|[fqs])\*?)*\s*\)/iy;
/** Between two moves that are made at once, as in `U+D'`. */
const JOIN = /\+(?<=[\w')\]}][ \t]*\+)(?=[ \t]*[URFDLBMESXYZ])/iy;
const COMMENT = /(?:\/\/|#)[^\r\n]*|\/\*[^]*?\*\//y;
const HEADING = /(?:(scramble|setup)|solution|solve)[ \t]*(?::|(?=[\r\n]\s*\S))/iy;
const SCRAMBLE_NOTE = /^(?:\/\/|#)\s*scramble\s*$/i;
/** Stages' names that happen to read as moves. */
const STAGE_NAME = /^(F2L|LL)$/i;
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
export class Parser extends TextCursor {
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

  parseAll(): Run {
    const items: Item[] = [];
    let size = 0;
    for (this.skipSpace(); !this.atEnd(); this.skipSpace()) {
      this.takeHeading();
      const line = this.line(0, MAX_QUARTER_TURNS - size);
      if (!this.atEnd() && !this.atSpace()) this.fail('unopened-bracket', this.at);
      // Most long texts are one line, which need not be copied.
      if (size === 0 && this.atEnd()) return { ...line, start: 0, end: this.at };
      line.items.forEach((item) => items.push(item));
      size += line.size;
    }
    return { items, size, start: 0, end: this.at };
  }

  /** A colon makes a conjugate of all that is before it and all that is after it on its line. */
  private line(depth: number, limit: number): Run {
    const first = this.sequence(depth, ')]}:\r\n', limit);
    const colon = this.at;
    if (!this.take(':')) return first;
    const isSetup = first.size > 0 && !STAGE_NAME.test(this.text.slice(first.start, colon).trim());
    if (depth >= MAX_DEPTH) this.fail('too-deep', colon);
    const second = isSetup ? this.line(depth + 1, limit) : undefined;
    if (!second?.size) return this.fail('stray-colon', colon, colon + 1);
    const group = bareConjugate(first, second);
    if (sizeOf(group) > limit) this.fail('too-many-turns', group.start);
    return { items: [group], size: sizeOf(group), start: first.start, end: this.at };
  }

  private sequence(depth: number, terminators: string, limit = MAX_QUARTER_TURNS): Run {
    const items: Item[] = [];
    const first = this.at;
    let size = 0;
    while (this.continues(terminators)) {
      const start = this.at;
      const item = this.item(depth);
      const added = item ? sizeOf(item) : 0;
      if (item && added > 0) items.push(item);
      size += added;
      if (size > limit) this.fail('too-many-turns', start);
      if (this.take(' ')) size += readPlainRun(this, this.alphabet, items, limit - size);
    }
    return { items, size, start: first, end: this.at };
  }

  private continues(terminators: string): boolean {
    while (this.atSpace() && !terminators.includes(this.peek())) this.at++;
    if (this.atEnd()) return false;
    const opensComment = this.peek() === '/' && /[/*]/.test(this.text.charAt(this.at + 1));
    return opensComment || !terminators.includes(this.peek());
  }

  private takeHeading(): void {
    const found = this.match(HEADING);
    if (!found) return;
    this.marks.push({
      kind: found[1] ? 'scramble-heading' : 'solution-heading',
      start: found.index,
      end: this.at,
    });
  }

  private letter(): Letter | undefined {
    return this.alphabet[Math.min(this.code(), 127)];
  }

  private item(depth: number): Item | undefined {
    if (this.readsCommands && this.takeCommand()) return undefined;
    const letter = this.letter();
    if (letter) return this.move(letter, this.at);
    if (this.match(IGNORED) || this.match(JOIN) || this.takeComment()) return undefined;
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
    const start = found.index;
    const note =
      SCRAMBLE_NOTE.test(found[0]) && (opensLine(this.text, start) ? 'scramble-heading' : 'scramble-note');
    this.marks.push({ kind: note || 'comment', start, end: this.at });
    return true;
  }

  private move(letter: Letter, start: number): WrittenMove {
    this.at++;
    const extraLayers = letter.isFace ? this.widening() : 0;
    const turns = letter.turns * moveAmount(this);
    return { axis: letter.axis, layers: letter.layers | extraLayers, turns, start, end: this.at };
  }

  /** `Rw` takes the slice along, and `Rv` the whole cube. */
  private widening(): number {
    if (this.take('w') || this.take('W')) return SLICE;
    return this.take('v') ? WHOLE_CUBE : 0;
  }

  private numberedMove(): WrittenMove {
    const numbers = this.match(LAYER_NUMBERS);
    const letter = this.letter();
    if (!numbers || !letter) return this.failWithMistake();
    const move = this.move(letter, numbers.index);
    const last = Number(numbers[2] ?? numbers[1]);
    const first = !numbers[2] && move.layers & SLICE ? 1 : Number(numbers[1]);
    if (Math.max(first, last) > 3) this.fail('bigger-cube', move.start);
    if (first < 1 || first > last || move.layers === WHOLE_CUBE) this.fail('bad-layers', move.start);
    return { ...move, layers: layersBehind(letter, first, last) };
  }

  private failWithMistake(): never {
    const start = this.at;
    for (const [code, pattern] of MISTAKES) {
      if (this.match(pattern)) this.fail(code, start);
    }
    this.match(ANY_CHARACTER);
    return this.fail('not-a-move', start);
  }

  private group(depth: number): Group {
    const start = this.at;
    const isOldRotation = this.match(OLD_ROTATION) !== null;
    this.at = start + 1;
    const closer = CLOSERS[this.text[start]] ?? '';
    const inside = this.inside(depth + 1, closer);
    if (this.atEnd()) this.fail('unclosed-bracket', start, start + 1);
    if (!this.take(closer)) this.fail('wrong-bracket', this.at);
    const [first] = inside.parts;
    const rotation = isOldRotation && [
      { ...first, items: first.items.map((move) => ({ ...move, layers: WHOLE_CUBE })) },
    ];
    const times = groupAmount(this);
    return { kind: inside.kind, parts: rotation || inside.parts, times, start, end: this.at };
  }

  private inside(depth: number, closer: string): Pick<Group, 'kind' | 'parts'> {
    if (depth > MAX_DEPTH) this.fail('too-deep', this.at - 1);
    const first = this.sequence(depth, closer === ']' ? ')]},:/' : ')]}');
    const kind = closer === ']' ? SEPARATORS[this.peek() as keyof typeof SEPARATORS] : undefined;
    if (!kind) return { kind: 'plain', parts: [first] };
    this.at++;
    if (kind === 'conjugate') return { kind, parts: [first, this.conjugated(depth + 1)] };
    const second = this.sequence(depth, ')]},:/');
    if (this.peek() in SEPARATORS) this.fail('commutator-parts', this.at);
    return { kind, parts: [first, second] };
  }

  /** In `[A: B, C]` the second part is a group with no brackets of its own. */
  private conjugated(depth: number): Run {
    const start = this.at;
    const { kind, parts } = this.inside(depth, ']');
    const group = { kind, parts, times: 1, start, end: this.at };
    return kind === 'plain' ? parts[0] : { items: [group], size: sizeOf(group), start, end: this.at };
  }
}

/** With no brackets, it reaches from its first move to its last. */
function bareConjugate(first: Run, second: Run): Group {
  const { start } = first.items[0];
  const { end } = second.items[second.items.length - 1];
  return {
    kind: 'conjugate',
    parts: [
      { ...first, start },
      { ...second, end },
    ],
    times: 1,
    start,
    end,
  };
}
