// The Bluetooth port as a typed fake, with one simulated cube in range.
import type { Bluetooth, ChannelListener, Peripheral } from '../../src/app/smart/bluetooth-port.ts';
import { failure, success } from '../../src/cube/result.ts';

interface SimulatedCube {
  readonly model: { name: string; service: string };
  onPacket: (packet: Uint8Array) => void;
  write(packet: Uint8Array): void;
}

export class FakeBluetooth implements Bluetooth, Peripheral {
  name: string;
  choosers = 0;
  refusal: 'cancelled' | 'unavailable' | undefined;
  isInRange = true;
  /** The browser keeps its permission over a reload. */
  isPermitted = false;
  manufacturerData = new Map<number, DataView>();
  /** There is one while the cube is connected. */
  listener: ChannelListener | undefined;

  constructor(
    private readonly cube: SimulatedCube,
    now: () => number,
  ) {
    this.name = cube.model.name;
    cube.onPacket = (packet) => this.listener?.receive(packet, now());
  }

  async choose(): ReturnType<Bluetooth['choose']> {
    this.choosers++;
    return this.refusal ? failure(this.refusal) : success(this);
  }

  async permitted(): Promise<Peripheral[]> {
    return this.isPermitted ? [this] : [];
  }

  async advertisement(): ReturnType<Peripheral['advertisement']> {
    return this.manufacturerData;
  }

  async open(...[protocols, listener]: Parameters<Peripheral['open']>): ReturnType<Peripheral['open']> {
    const protocol = protocols.find(({ service }) => service === this.cube.model.service);
    if (!this.isInRange || !protocol) return failure(this.isInRange ? 'unknown' : 'unreachable');
    this.listener = listener;
    return success({
      protocol,
      write: (packet: Uint8Array) => queueMicrotask(() => this.cube.write(packet)),
      close: () => void (this.listener = undefined),
    });
  }

  leaveRange(): void {
    this.isInRange = false;
    this.listener?.lost();
  }
}
