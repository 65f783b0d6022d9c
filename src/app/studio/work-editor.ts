import { computed, signal } from '@preact/signals-core';
import { hiddenBy } from '../../picture/mask.ts';
import { STUDIO_TEXT } from '../../text/en/studio.ts';
import { withCursor } from '../../timeline/timeline.ts';
import type { Context } from '../context.ts';
import type { Change } from '../game/change.ts';
import type { Game } from '../game/game.ts';
import type { Phrase } from '../messages.ts';
import type { Overlay } from '../view.ts';
import { cursorAt, faultsIn, parseWork, type Rewrite, rewritten } from './parsed-work.ts';
import { type SavedStudio, UndoHistory } from './undo-history.ts';
import { isTooLong, LONGEST_TEXT, type Work } from './work.ts';

/** Changes Studio's text, and keeps a cube at its caret. */
export class WorkEditor {
  readonly game: Game;
  readonly history: UndoHistory;
  /** Why the last change was not made. */
  readonly refusal = signal<Phrase | undefined>();
  readonly parsed = computed(() => parseWork(this.work));
  readonly faults = computed(() => faultsIn(this.work, this.parsed.value));
  /** A text that has a fault is left alone, since the faulty part would be lost. */
  readonly canRewrite = computed(() => this.parsed.value.moves.length > 0 && this.faults.value.length === 0);
  readonly masking = computed((): Overlay => {
    const hidden = hiddenBy(this.work.mask, this.parsed.value.held);
    return { emphasis: (_, sticker) => ({ dim: hidden[sticker] }) };
  });

  constructor(needs: Context) {
    this.history = new UndoHistory(needs.time);
    this.game = needs.newGame({ quiet: true, onChange: (change) => this.follow(change) });
  }

  get work(): Work {
    return this.history.work.value;
  }

  restore(saved: SavedStudio): void {
    this.history.open(saved);
    this.showCube();
    this.game.rest();
  }

  /** Says whether the work was taken. `typedIn` names the field where the change is a keystroke. */
  commit(work: Work, caret = this.history.caret.value, typedIn?: string): boolean {
    const isRefused = isTooLong(work);
    this.refusal.value = isRefused ? (language) => STUDIO_TEXT[language].tooLong(LONGEST_TEXT) : undefined;
    if (!isRefused) this.showAfter(() => this.history.commit(work, caret, typedIn));
    return !isRefused;
  }

  /** An algorithm that is said to solve the cube is shown from its case. */
  change(changes: Partial<Work>): void {
    this.commit({ ...this.work, ...changes }, changes.solves ? 0 : undefined);
  }

  rewrite(how: Rewrite): void {
    if (this.canRewrite.value) this.commitRewritten(rewritten(this.work, this.parsed.value, how));
  }

  /** A rewriting that changes nothing is no step of Undo. */
  commitRewritten(work: Work): void {
    const isSame = (['setup', 'alg', 'state'] as const).every((field) => work[field] === this.work[field]);
    if (!isSame) this.commit(work, work.alg.length);
  }

  undoOrRedo(way: 'undo' | 'redo'): void {
    this.refusal.value = undefined;
    this.showAfter(() => this.history[way]());
  }

  moveCaret(caret: number): void {
    if (caret === this.history.caret.value) return;
    this.history.moveCaret(caret);
    this.showCube();
  }

  /** A caret cannot say which time round a repeat is on show, so the cube stays unless the moves or the caret change. */
  private showAfter(edit: () => void): void {
    const place = (): unknown[] => [this.work.alg, this.work.niss, this.history.caret.value];
    const before = place();
    edit();
    const stays = place().every((part, at) => part === before[at]);
    this.showCube(stays ? this.game.timeline.value.cursor : undefined);
  }

  private showCube(cursor = cursorAt(this.parsed.value, this.work, this.history.caret.value)): void {
    this.game.show(withCursor(this.parsed.value.timeline, cursor));
  }

  /** Stepping and playing take the caret along, since that is where a turn will be written. */
  private follow({ type }: Change): void {
    if (type !== 'stepped') return;
    const { cursor } = this.game.timeline.value;
    const { moves, own } = this.parsed.value;
    const start = own.run.items.at(0)?.start ?? 0;
    this.history.moveCaret(
      cursor === moves.length ? this.work.alg.length : (moves[cursor - 1]?.end ?? start),
    );
  }
}
