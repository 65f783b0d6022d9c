import type { Bluetooth, Peripheral } from '../../app/smart/bluetooth-port.ts';
import { failure, success } from '../../cube/result.ts';
import { CHOOSER } from '../../smart-cube/chooser.ts';

export function browserBluetooth(): Bluetooth | undefined {
  const { bluetooth } = navigator;
  if (!bluetooth) return undefined;
  return {
    choose: () =>
      bluetooth
        .requestDevice(CHOOSER)
        .then(peripheralOf)
        // A closed chooser and a missing adapter have one name, and differ only in their messages.
        .then(success, (error) => failure(/cancel/i.test(String(error)) ? 'cancelled' : 'unavailable')),
    permitted: async () => Promise.all(((await bluetooth.getDevices?.()) ?? []).map(peripheralOf)),
  };
}

async function peripheralOf(device: BluetoothDevice): Promise<Peripheral> {
  return new (await import('./gatt.ts')).GattPeripheral(device);
}
