import type { ReadonlySignal } from '@preact/signals-core';
import type { History } from '../../timeline/history.ts';
import { saveHistory } from '../../timeline/saved.ts';
import type { Needs } from '../context.ts';
import type { Stop } from '../ports.ts';
import type { Stored } from '../settings/stored.ts';

const SAVE_DELAY_MS = 250;

/** Saves soon after each change, and on leaving. A tab that was not the last one used does not save on leaving. */
export class Autosave {
  private isLatestTab = false;
  private stopWaiting: Stop | undefined;

  constructor(
    private readonly history: ReadonlySignal<History>,
    private readonly stored: Stored<History>,
    private readonly needs: Needs<'time' | 'device'>,
  ) {}

  watch(): void {
    const loaded = this.history.peek();
    this.history.subscribe((history) => history !== loaded && this.saveSoon());
    this.needs.device.hidden.subscribe((hidden) => hidden && this.save());
    this.stored.onWriteElsewhere(() => {
      this.isLatestTab = this.stopWaiting !== undefined;
    });
  }

  private saveSoon(): void {
    this.isLatestTab = true;
    this.stopWaiting ??= this.needs.time.later(() => this.save(), SAVE_DELAY_MS);
  }

  private save(): void {
    const history = this.history.peek();
    const now = this.needs.time.now();
    const presentOnly = (): unknown => saveHistory({ ...history, past: [], future: [] }, now);
    this.stopWaiting?.();
    this.stopWaiting = undefined;
    if (this.isLatestTab) this.stored.save(saveHistory(history, now), presentOnly);
  }
}
