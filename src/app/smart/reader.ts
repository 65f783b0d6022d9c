import type { Cube } from '../../cube/cube.ts';
import type { Protocol } from '../../smart-cube/driver.ts';
import type { Mac } from '../../smart-cube/mac.ts';
import { CubeSession, type SessionListener } from '../../smart-cube/session.ts';
import type { Time } from '../ports.ts';
import type { Channel, Peripheral } from './bluetooth-port.ts';

export interface ReaderListener extends Omit<SessionListener, 'ready'> {
  ready(cube: Cube, mac: Mac | undefined): void;
  /** The reader has closed. A cube is `unreadable` if it has said nothing that makes sense with any of the MACs. */
  failed(cause: 'unreachable' | 'unknown' | 'unreadable' | 'lost'): void;
}

interface Options {
  readonly device: Peripheral;
  readonly time: Time;
  readonly listener: ReaderListener;
  readonly offset?: Cube;
}

/** A cube ignores questions that are made with a wrong MAC, so silence is the only sign of one. */
const ANSWER_MS = 2000;

/** One connection to a cube: it tries each MAC until the cube makes sense, and then passes on what it says. */
export class CubeReader {
  session: CubeSession | undefined;
  private channel: Channel | undefined;
  private stopWaiting: (() => void) | undefined;
  private isClosed = false;
  private isReady = false;

  constructor(private readonly options: Options) {}

  async open(protocols: readonly Protocol[], macs: readonly (Mac | undefined)[]): Promise<void> {
    const opened = await this.options.device.open(protocols, {
      receive: (packet, at) => this.session?.receive(packet, at),
      lost: () => this.fail(this.isReady ? 'lost' : 'unreachable'),
    });
    if (!opened.ok) return this.fail(opened.error);
    this.channel = opened.value;
    if (this.isClosed) this.channel.close();
    else this.tryMacs(this.channel, macs);
  }

  close(): void {
    this.isClosed = true;
    this.stopWaiting?.();
    this.session?.stop();
    this.channel?.close();
  }

  private tryMacs(channel: Channel, macs: readonly (Mac | undefined)[]): void {
    if (macs.length === 0) return this.fail('unreadable');
    const { device, time, listener, offset } = this.options;
    const [mac, ...others] = macs;
    this.session?.stop();
    this.stopWaiting = time.later(() => this.tryMacs(channel, others), ANSWER_MS);
    this.session = new CubeSession({
      name: device.name,
      mac,
      time,
      offset,
      protocol: channel.protocol,
      write: (packet) => channel.write(packet),
      listener: { ...listener, ready: (cube) => this.succeed(cube, mac) },
    });
    this.session.start();
  }

  private succeed(cube: Cube, mac: Mac | undefined): void {
    this.isReady = true;
    this.stopWaiting?.();
    this.options.listener.ready(cube, mac);
  }

  private fail(cause: Parameters<ReaderListener['failed']>[0]): void {
    if (this.isClosed) return;
    this.close();
    this.options.listener.failed(cause);
  }
}
