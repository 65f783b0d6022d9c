import type { Result } from '../../cube/result.ts';
import type { Protocol } from '../../smart-cube/driver.ts';

export type Chosen = Result<Peripheral, 'cancelled' | 'unavailable'>;

export interface Bluetooth {
  /** Opens the browser's chooser, which it allows only within a press. */
  choose(): Promise<Chosen>;
  /** The devices that were chosen before the page loaded. Most browsers keep none. */
  permitted(): Promise<Peripheral[]>;
}

/** A device that the person has chosen. */
export interface Peripheral {
  readonly name: string;
  /** The manufacturers' data of its next advertisement. It is empty if none comes in time, or the browser cannot listen. */
  advertisement(withinMs: number): Promise<ReadonlyMap<number, DataView>>;
  /** Connects by the first protocol whose service it has. */
  open(
    protocols: readonly Protocol[],
    listener: ChannelListener,
  ): Promise<Result<Channel, 'unreachable' | 'unknown'>>;
}

export interface ChannelListener {
  receive(packet: Uint8Array, at: number): void;
  /** The device has gone without `close`. */
  lost(): void;
}

export interface Channel {
  readonly protocol: Protocol;
  /** Packets go out in order. One that fails is dropped, as one can be on the air. */
  write(packet: Uint8Array): void;
  close(): void;
}
