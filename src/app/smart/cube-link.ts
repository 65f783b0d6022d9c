import { computed } from '@preact/signals-core';
import type { Context } from '../context.ts';
import { Lazy } from '../lazy.ts';
import type { Connection, LinkState } from './connection.ts';

/** The top bar's button for a smart cube. The connection and the drivers are fetched while the chooser is open. */
export class CubeLink {
  readonly connection: Lazy<Connection>;
  readonly state = computed((): LinkState => this.connection.part.value?.state.value ?? 'off');

  constructor(private readonly needs: Context) {
    this.connection = new Lazy(
      async () => new (await import('./connection.ts')).Connection(needs),
      needs.reload,
    );
  }

  press(): void {
    const { bluetooth, messages } = this.needs;
    if (!bluetooth || this.state.value !== 'off') return messages.openSheet('smart-cube');
    const chosen = bluetooth.choose();
    this.connection.use((connection) => void chosen.then((choice) => connection.connect(choice)));
  }

  /** After a reload, where the browser still knows the cube. */
  async resume(): Promise<void> {
    const devices = (await this.needs.bluetooth?.permitted()) ?? [];
    if (devices.length > 0) this.connection.use((connection) => connection.resume(devices));
  }
}
