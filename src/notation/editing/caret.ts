// Where a caret is among the moves.
import type { Syntax } from '../parse.ts';
import { expand, isMove, type Item } from '../tree.ts';

/** How many moves have been played at a place in the text. Inside a group it is the first time round. */
export function movesBefore(items: readonly Item[], caret: number): number {
  const passed = expand(items.filter(({ end }) => end <= caret)).length;
  const entered = items.find(({ start, end }) => start < caret && caret < end);
  if (!entered) return passed;
  if (isMove(entered)) return passed + 1;
  return entered.parts.reduce((sum, part) => sum + movesBefore(part.items, caret), passed);
}

/** The text with a move written at the caret, but never inside another move or a comment. */
export function withMove(
  text: string,
  syntax: Syntax,
  caret: number,
  move: string,
): { text: string; caret: number } {
  const comment = syntax.marks.find(({ start, end }) => start < caret && caret <= end);
  const at = comment?.end ?? endOfWordAt(syntax.run.items, caret);
  const endsLine = comment !== undefined && /^(\/\/|#)/.test(text.slice(comment.start));
  const needsLine = endsLine || followsBareConjugate(syntax, at);
  const space = at === 0 || /[\s([{]/.test(text[at - 1]) ? '' : ' ';
  const before = text.slice(0, at) + (needsLine ? '\n' : space) + move;
  const after = text.slice(at);
  return { text: before + (/^($|[\s)\]},:])/.test(after) ? '' : ' ') + after, caret: before.length };
}

/** Whether a conjugate with no brackets ends here. A move added on its line would become part of it. */
function followsBareConjugate({ text, run }: Syntax, at: number): boolean {
  const last = run.items.findLast(({ end }) => end <= at);
  return (
    !!last && !isMove(last) && last.parts[0].start === last.start && !text.slice(last.end, at).includes('\n')
  );
}

function endOfWordAt(items: readonly Item[], caret: number): number {
  const entered = items.find(({ start, end }) => start < caret && caret < end);
  if (!entered) return caret;
  const part = isMove(entered)
    ? undefined
    : entered.parts.find(({ start, end }) => start <= caret && caret <= end);
  return part ? endOfWordAt(part.items, caret) : entered.end;
}
