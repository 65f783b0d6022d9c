import { batch } from '@preact/signals-core';
import type { Move } from '../../cube/move.ts';
import { withMove } from '../../notation/editing/caret.ts';
import { format } from '../../notation/format.ts';
import { type SmartTurn, withSuffix } from '../input/input.ts';
import { asWritten } from '../smart/slices.ts';
import { turnOfColour } from '../smart/smart-cube.ts';
import type { WorkEditor } from './work-editor.ts';
import type { Work } from './work.ts';

/** What was written last, and the work and the caret that it left. */
interface Written {
  readonly work: Work;
  readonly caret: number;
  /** A key's move, which a suffix may follow. */
  readonly keyMove?: Move;
  /** A smart cube's turns in a row. The next may join the last of them. */
  readonly smartTurns?: readonly SmartTurn[];
}

/** Writes turns of the cube into the algorithm, at its caret. */
export class TurnWriter {
  private last: Written | undefined;

  constructor(private readonly editor: WorkEditor) {}

  /** Nothing that comes now joins what was written. */
  close(): void {
    this.last = undefined;
  }

  write(moves: readonly Move[], isByKey: boolean): void {
    const { work, parsed, history, game } = this.editor;
    const { text, caret } = withMove(work.alg, parsed.value.alg.syntax, history.caret.value, format(moves));
    this.editor.commit({ ...work, alg: text }, caret);
    this.remember(isByKey ? { keyMove: moves[0] } : {});
    // A layer that was dragged, but not made as it was held, must not hang there.
    game.take({ type: 'let-go' });
  }

  writeSmart({ move, at }: SmartTurn): void {
    const earlier = this.joinable()?.smartTurns ?? [];
    const smartTurns = [...earlier, { move: turnOfColour(move, this.editor.game.stickers.value), at }];
    const [before, after] = [asWritten(earlier), asWritten(smartTurns)];
    const kept = after.findIndex((each, index) => format([each]) !== format(before.slice(index, index + 1)));
    batch(() => {
      for (let left = before.length - kept; left > 0; left--) this.editor.undoOrRedo('undo');
      for (const each of after.slice(kept)) this.write([each], false);
    });
    this.remember({ smartTurns });
  }

  amend(suffix: "'" | '2'): void {
    const move = this.joinable()?.keyMove;
    if (!move) return;
    this.editor.history.undo();
    this.write([withSuffix(move, suffix)], true);
  }

  private remember(turns: Pick<Written, 'keyMove' | 'smartTurns'>): void {
    const { work, history, refusal } = this.editor;
    this.last = refusal.value ? undefined : { work, caret: history.caret.value, ...turns };
  }

  /** There is none after any other edit, or a move of the caret. */
  private joinable(): Written | undefined {
    const { work, history } = this.editor;
    return this.last?.work === work && this.last.caret === history.caret.value ? this.last : undefined;
  }
}
