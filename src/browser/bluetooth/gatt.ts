import type { Channel, ChannelListener, Peripheral } from '../../app/smart/bluetooth-port.ts';
import { failure, success } from '../../cube/result.ts';
import type { Protocol } from '../../smart-cube/driver.ts';

/** A Web Bluetooth device as the application's port. */
export class GattPeripheral implements Peripheral {
  readonly name: string;

  constructor(private readonly device: BluetoothDevice) {
    this.name = device.name ?? '';
  }

  async advertisement(withinMs: number): Promise<ReadonlyMap<number, DataView>> {
    const watching = new AbortController();
    const { signal } = watching;
    const data = await new Promise<ReadonlyMap<number, DataView> | void>((resolve) => {
      // Some of a cube's advertisements hold only its name.
      const hear = ({ manufacturerData }: BluetoothAdvertisingEvent): void => {
        if (manufacturerData.size > 0) resolve(manufacturerData);
      };
      listen(this.device, 'advertisementreceived', hear as EventListener, signal);
      setTimeout(resolve, withinMs);
      if (this.device.watchAdvertisements) this.device.watchAdvertisements({ signal }).catch(() => resolve());
      else resolve();
    });
    watching.abort();
    return data ?? new Map();
  }

  async open(protocols: readonly Protocol[], listener: ChannelListener): ReturnType<Peripheral['open']> {
    try {
      const services = (await (await this.device.gatt?.connect())?.getPrimaryServices()) ?? [];
      const protocol = protocols.find(({ service }) => services.some(({ uuid }) => uuid === service));
      const service = services.find(({ uuid }) => uuid === protocol?.service);
      if (protocol && service) return success(await this.subscribe(service, protocol, listener));
      this.device.gatt?.disconnect();
      return failure('unknown');
    } catch (error) {
      this.device.gatt?.disconnect();
      return failure(error instanceof Error && error.name === 'NotFoundError' ? 'unknown' : 'unreachable');
    }
  }

  private async subscribe(
    service: BluetoothRemoteGATTService,
    protocol: Protocol,
    listener: ChannelListener,
  ): Promise<Channel> {
    const outgoing = await service.getCharacteristic(protocol.write);
    const incoming = await (await service.getCharacteristic(protocol.notify)).startNotifications();
    const listening = new AbortController();
    const { signal } = listening;
    const receive = ({ timeStamp }: Event): void => listener.receive(bytesOf(incoming.value), timeStamp);
    listen(incoming, 'characteristicvaluechanged', receive, signal);
    listen(this.device, 'gattserverdisconnected', () => listener.lost(), signal);
    const close = (): void => {
      listening.abort();
      this.device.gatt?.disconnect();
    };
    return { protocol, write: queuedWriter(outgoing), close };
  }
}

/** Web Bluetooth's own types leave out the option of a signal. */
function listen(target: EventTarget, type: string, listener: EventListener, signal: AbortSignal): void {
  target.addEventListener(type, listener, { signal });
}

function bytesOf(view: DataView | undefined): Uint8Array {
  return view ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength) : new Uint8Array();
}

/** The browser refuses a write while another is under way. */
function queuedWriter(characteristic: BluetoothRemoteGATTCharacteristic): Channel['write'] {
  let queue = Promise.resolve();
  return (packet) => {
    queue = queue.then(() => characteristic.writeValue(Uint8Array.from(packet))).catch(() => undefined);
  };
}
