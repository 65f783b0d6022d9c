// Puts a simulated cube behind a page's `navigator.bluetooth`. The cube itself stays in Node.
import { expect } from '@playwright/test';
import { SimulatedCube } from './simulated-cube.js';

/** Runs in the page. As in Chrome without flags, there are no advertisements. */
function installBluetooth({ name, service, notify, write }) {
  const refuse = (kind) => Promise.reject(new DOMException('Refused', kind));
  const characteristic = Object.assign(new EventTarget(), {
    startNotifications: async () => characteristic,
    writeValue: (packet) => window.writeToCube([...packet]),
  });
  const getCharacteristic = async (uuid) =>
    [notify, write].includes(uuid) ? characteristic : refuse('NotFoundError');
  const device = Object.assign(new EventTarget(), { name });
  let allowed = [];
  const gatt = {
    connect: async () => Object.assign(gatt, { connected: true }),
    disconnect() {
      if (!gatt.connected) return;
      gatt.connected = false;
      device.dispatchEvent(new Event('gattserverdisconnected'));
    },
    getPrimaryServices: async () =>
      allowed.includes(service) ? [{ uuid: service, getCharacteristic }] : refuse('NotFoundError'),
  };
  async function requestDevice({ filters, optionalServices }) {
    if (!navigator.userActivation.isActive) return refuse('SecurityError');
    if (!filters.some(({ namePrefix }) => name.startsWith(namePrefix))) return refuse('NotFoundError');
    allowed = optionalServices;
    return Object.assign(device, { gatt });
  }
  window.cubeRadio = {
    drop: () => gatt.disconnect(),
    notify(packets) {
      for (const packet of gatt.connected ? packets : []) {
        characteristic.value = new DataView(Uint8Array.from(packet).buffer);
        characteristic.dispatchEvent(new Event('characteristicvaluechanged'));
      }
    },
  };
  Object.defineProperty(navigator, 'bluetooth', { value: { requestDevice } });
}

class BluetoothCube {
  constructor(page, cube) {
    Object.assign(this, { page, cube, handle: page.getByTestId('smart-cube'), sent: Promise.resolve() });
    cube.onPacket = (packet) => this.send([packet]);
  }

  /** White on top and green in front. */
  get facelets() {
    return this.cube.facelets;
  }

  async connect() {
    await this.page.getByRole('button', { name: 'Connect cube' }).click();
    await expect(this.handle).toHaveAttribute('data-state', 'connected', { timeout: 10_000 });
  }

  /** Turns faces, named by their centres, a quarter at a time. With `atOnce` they arrive together, as a slice's do. */
  async turn(moves, { atOnce = false } = {}) {
    const quarters = (moves.match(/\S+/g) ?? []).flatMap((move) =>
      move[1] === '2' ? [move[0], move[0]] : [move],
    );
    if (atOnce) await this.send(quarters.map((move) => this.cube.turnUnheard(move)));
    else for (const move of quarters) await this.send([this.cube.turnUnheard(move)]);
  }

  /** A quarter turn whose packet never arrives. */
  lose(move) {
    this.cube.turnUnheard(move);
  }

  drop() {
    return this.page.evaluate(() => window.cubeRadio.drop());
  }

  /** The page asks for the cube's state for as long as it is open, so the last answers find it gone. */
  send(packets) {
    const bytes = packets.map((packet) => [...packet]);
    this.sent = this.sent.then(() =>
      this.page.evaluate((all) => window.cubeRadio.notify(all), bytes).catch(() => undefined),
    );
    return this.sent;
  }
}

/** Call it before the page opens. The default model needs no MAC. `options` are those of `SimulatedCube`. */
export async function addSmartCube(page, { model = 'gocube', ...options } = {}) {
  const cube = new SimulatedCube(model, options);
  const { name, service, notify, write } = cube.model;
  await page.exposeFunction('writeToCube', (packet) => cube.write(Uint8Array.from(packet)));
  await page.addInitScript(installBluetooth, { name, service, notify, write });
  return new BluetoothCube(page, cube);
}
