// Changes to a text that keep its comments and, where they can, its lines and brackets.
import { merged } from '../../cube/merge.ts';
import { inverse, mirrored, type Move, tidied } from '../../cube/move.ts';
import type { Span } from '../errors.ts';
import { formatMove } from '../format.ts';
import { readSyntax, type Syntax } from '../parse.ts';
import { expand, type Group, isMove, type Item, type Run, type WrittenMove } from '../tree.ts';

/** One line of a run: its moves, its comments, and the comment lines above it. */
interface Line {
  readonly above: string[];
  readonly words: string[];
  readonly comments: string[];
}

/** The tree as text again, with each move as `spell` gives it and all else as it was. */
export function print(syntax: Syntax, spell: (move: WrittenMove) => string): string {
  const joined = <Node extends Span>(
    { start, end }: Span,
    nodes: readonly Node[],
    each: (node: Node) => string,
  ): string =>
    nodes
      .map((node, at) => syntax.text.slice(nodes[at - 1]?.end ?? start, node.start) + each(node))
      .join('') + syntax.text.slice(nodes.at(-1)?.end ?? start, end);
  const printRun = (run: Run): string => joined(run, run.items, printItem);
  const printItem = (item: Item): string => (isMove(item) ? spell(item) : joined(item, item.parts, printRun));
  return printRun(syntax.run);
}

/** Mirrors left and right. Moves that touch are parted where they would spell a word, as `RR:` would `LL:`. */
export function mirrorText(syntax: Syntax): string {
  const { text, dialect } = syntax;
  const spell = (move: WrittenMove): string => {
    const image = mirrored(move);
    const isSame = image.layers === move.layers && (image.turns - move.turns) % 4 === 0;
    return isSame ? text.slice(move.start, move.end) : spelt(syntax, { ...move, ...image });
  };
  const asWritten = print(syntax, spell);
  if (readSyntax(asWritten, { dialect }).ok) return asWritten;
  return print(syntax, (move) => spell(move) + (/[a-z]/i.test(text.charAt(move.end)) ? ' ' : ''));
}

/** Other moves in place of a text's, with all its comments. Those that open and close both stay on their lines. */
export function withMoves(syntax: Syntax, moves: readonly Move[]): string {
  const written = expand(syntax.run.items);
  const opening = sharedLength(written, moves);
  const closing = sharedLength(written.slice(opening).toReversed(), moves.slice(opening).toReversed());
  const { start, end } = written.at(opening) ?? written.at(-1) ?? syntax.run;
  const between = moves.slice(opening, moves.length - closing).map((move) => ({ ...move, start, end }));
  return onTheirLines(
    syntax,
    written.slice(0, opening).concat(between, written.slice(written.length - closing)),
  );
}

function sharedLength(a: readonly Move[], b: readonly Move[]): number {
  const differs = a.findIndex((move, at) => at >= b.length || formatMove(move) !== formatMove(b[at]));
  return differs < 0 ? a.length : differs;
}

/** The lines come in the opposite order, each with its comments. */
export function invertText(syntax: Syntax): string {
  return rewritten(syntax, syntax.run, true).trimEnd();
}

export function expandText(syntax: Syntax): string {
  return onTheirLines(syntax, expand(syntax.run.items));
}

function onTheirLines(syntax: Syntax, moves: readonly WrittenMove[]): string {
  const breaks = piecesBetween(syntax, syntax.run);
  let next = 0;
  const wordsBefore = (place: number): string[] => {
    const first = next;
    while (next < moves.length && moves[next].start < place) next++;
    return moves.slice(first, next).map((move) => spelt(syntax, move));
  };
  const words = breaks
    .flatMap((piece) => [...wordsBefore(piece.start), piece.text])
    .concat(wordsBefore(Infinity));
  return words
    .filter(Boolean)
    .join(' ')
    .replace(/ ?\n ?/g, '\n')
    .trim();
}

/** Turns merge and cancel across lines too. What is left of two stays on the line of the first. */
export function simplifyText(syntax: Syntax): string {
  return onTheirLines(syntax, merged(expand(syntax.run.items)));
}

/** A wide turn that was written in lower case stays so. */
function spelt({ text, dialect }: Syntax, move: Move & Span): string {
  const plain = move.turns & 3 ? formatMove(tidied(move)) : '';
  const wasLowerCase = dialect === 'standard' && /[urfdlb]/.test(text[move.start]);
  return wasLowerCase ? plain.replace(/^(.)w/, (_, face: string) => face.toLowerCase()) : plain;
}

/** The comments and line breaks of a span, as written. */
function piecesBetween({ text, marks }: Syntax, { start, end }: Span): { start: number; text: string }[] {
  const comments = marks.filter((mark) => mark.kind === 'comment' && mark.start >= start && mark.end <= end);
  const breaksIn = (from: number, to: number): { start: number; text: string }[] =>
    Array.from(text.slice(from, to).matchAll(/\r\n?|\n/g), ({ index }) => ({
      start: from + index,
      text: '\n',
    }));
  return comments
    .flatMap((comment, at) => [
      ...breaksIn(comments[at - 1]?.end ?? start, comment.start),
      { start: comment.start, text: text.slice(comment.start, comment.end) },
    ])
    .concat(breaksIn(comments.at(-1)?.end ?? start, end));
}

function rewritten(syntax: Syntax, run: Run, backwards: boolean): string {
  const lines = linesOf(syntax, run, (item) => rewrittenItem(syntax, item, backwards));
  const closing = lines[lines.length - 1].words.length === 0 ? lines.splice(-1) : [];
  const texts = [...(backwards ? lines.toReversed() : lines), ...closing].flatMap(
    ({ above, words, comments }) => [
      ...above,
      [...(backwards ? words.toReversed() : words), ...comments].filter(Boolean).join(' '),
    ],
  );
  const text = texts.filter(Boolean).join('\n');
  // A bracket after a comment would be part of it.
  return /(\/\/|#)[^\n]*$/.test(text) ? `${text}\n` : text;
}

function linesOf(syntax: Syntax, run: Run, write: (item: Item) => string): Line[] {
  const lines: Line[] = [{ above: [], words: [], comments: [] }];
  const take = (piece: string): void => {
    const line = lines[lines.length - 1];
    if (piece !== '\n') line.comments.push(piece);
    else if (line.words.length > 0) lines.push({ above: [], words: [], comments: [] });
    else line.above.push(line.comments.splice(0).join(' '));
  };
  for (const [at, item] of [...run.items, undefined].entries()) {
    const gap = { start: run.items[at - 1]?.end ?? run.start, end: item?.start ?? run.end };
    if (gap.end - gap.start > 0) piecesBetween(syntax, gap).forEach(({ text }) => take(text));
    if (item) lines[lines.length - 1].words.push(write(item));
  }
  return lines;
}

function rewrittenItem(syntax: Syntax, item: Item, backwards: boolean): string {
  if (isMove(item)) return spelt(syntax, backwards ? { ...item, ...inverse(item) } : item);
  const { parts, start, end } = item;
  const opening = syntax.text.slice(start, parts[0].start);
  const closing = syntax.text.slice(parts[parts.length - 1].end, end);
  return opening + insideOf(syntax, item, backwards) + closing;
}

/** The inverse of [A, B] is [B, A], of [A: B] is [A: B'], and of [A/B] is [A'/B]. */
function insideOf(syntax: Syntax, { kind, parts: [a, b] }: Group, backwards: boolean): string {
  const write = (run: Run, isInverse = false): string => rewritten(syntax, run, isInverse);
  if (kind === 'plain') return write(a, backwards);
  if (kind === 'conjugate') return `${write(a)}: ${write(b, backwards)}`;
  if (kind === 'slash') return `${write(a, backwards)}/${write(b)}`;
  return backwards ? `${write(b)}, ${write(a)}` : `${write(a)}, ${write(b)}`;
}
