import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { COUNT } from '../../timeline/saved.ts';
import type { Time } from '../ports.ts';
import { BLANK, WORK, type Work } from './work.ts';

const VERSION = v.object({ work: WORK, caret: COUNT });
export const SAVED_STUDIO = v.object({ version: v.literal(1), past: v.array(VERSION), present: VERSION });
export type SavedStudio = v.InferOutput<typeof SAVED_STUDIO>;
type Version = v.InferOutput<typeof VERSION>;

const MOST_KEPT = 500;
const MOST_SAVED = 30;
/** Typing that pauses for less than this is one step of Undo. */
const PAUSE_MS = 800;

/** The work, and its earlier and later versions. */
export class UndoHistory {
  readonly work = signal(BLANK);
  readonly caret = signal(0);
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);
  private readonly past = signal<readonly Version[]>([]);
  private readonly future = signal<readonly Version[]>([]);
  private typing: { field: string; at: number } | undefined;

  constructor(private readonly time: Time) {}

  /** Moving the caret is no change of the work, so it is read without being watched. */
  private get present(): Version {
    return { work: this.work.value, caret: this.caret.peek() };
  }

  /** `typedIn` names the field where the change is a keystroke. */
  commit(work: Work, caret: number, typedIn?: string): void {
    const now = this.time.now();
    const goesOn = typedIn !== undefined && this.typing?.field === typedIn && now - this.typing.at < PAUSE_MS;
    const past = goesOn ? this.past.value : [...this.past.value, this.present].slice(-MOST_KEPT);
    this.open({ past, present: { work, caret } });
    this.typing = typedIn === undefined ? undefined : { field: typedIn, at: now };
  }

  moveCaret(caret: number): void {
    this.caret.value = caret;
  }

  undo(): void {
    const before = this.past.value.at(-1);
    if (before)
      this.open({ past: this.past.value.slice(0, -1), present: before }, [
        this.present,
        ...this.future.value,
      ]);
  }

  redo(): void {
    const [after, ...later] = this.future.value;
    if (after) this.open({ past: [...this.past.value, this.present], present: after }, later);
  }

  open(
    { past, present }: { past: readonly Version[]; present: Version },
    future: readonly Version[] = [],
  ): void {
    this.typing = undefined;
    batch(() => {
      this.past.value = past;
      this.work.value = present.work;
      this.caret.value = present.caret;
      this.future.value = future;
    });
  }

  save(steps = MOST_SAVED): SavedStudio {
    const past = this.past.value;
    return { version: 1, past: past.slice(Math.max(0, past.length - steps)), present: this.present };
  }
}
