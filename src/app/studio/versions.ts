import { computed, type Signal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { COUNT } from '../../timeline/saved.ts';
import type { Needs } from '../context.ts';
import type { Stored } from '../settings/stored.ts';
import { BLANK, WORK, type Work } from './work.ts';

const VERSION = v.object({ work: WORK, caret: COUNT });
const SAVED = v.object({ version: v.literal(1), past: v.array(VERSION), present: VERSION });
type Version = v.InferOutput<typeof VERSION>;

const MOST_KEPT = 500;
const MOST_SAVED = 30;
/** Typing that pauses for less than this is one step of Undo. */
const PAUSE_MS = 800;

/** The work, and its earlier and later versions. */
export class Versions {
  readonly work = computed(() => this.state.value.present.work);
  readonly caret = computed(() => this.state.value.present.caret);
  readonly canUndo = computed(() => this.state.value.past.length > 0);
  readonly canRedo = computed(() => this.state.value.future.length > 0);
  private readonly state: Signal<{ past: Version[]; present: Version; future: Version[] }>;
  private readonly stored: Stored<v.InferOutput<typeof SAVED>>;
  private typing: { field: string; at: number } | undefined;

  constructor(private readonly needs: Needs<'stored' | 'tabStorage' | 'time'>) {
    this.stored = needs.stored('cubist.studio', (data) => v.parse(SAVED, data), needs.tabStorage);
    const { past = [], present = { work: BLANK, caret: 0 } } = this.stored.load() ?? {};
    this.state = signal({ past, present, future: [] });
  }

  /** `typedIn` names the field where the change is a keystroke. */
  commit(work: Work, caret: number, typedIn?: string): void {
    const { past, present } = this.state.value;
    const now = this.needs.time.now();
    const goesOn = typedIn !== undefined && this.typing?.field === typedIn && now - this.typing.at < PAUSE_MS;
    this.keep({
      past: goesOn ? past : [...past, present].slice(-MOST_KEPT),
      present: { work, caret },
      future: [],
    });
    this.typing = typedIn === undefined ? undefined : { field: typedIn, at: now };
  }

  moveCaret(caret: number): void {
    const { present } = this.state.value;
    this.state.value = { ...this.state.value, present: { ...present, caret } };
  }

  undo(): void {
    const { past, present, future } = this.state.value;
    const before = past.at(-1);
    if (before) this.keep({ past: past.slice(0, -1), present: before, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.state.value;
    if (future.length > 0)
      this.keep({ past: [...past, present], present: future[0], future: future.slice(1) });
  }

  private keep(state: typeof this.state.value): void {
    const { past, present } = state;
    this.typing = undefined;
    this.state.value = state;
    this.stored.save({ version: 1, past: past.slice(-MOST_SAVED), present }, () => ({
      version: 1,
      past: [],
      present,
    }));
  }
}
