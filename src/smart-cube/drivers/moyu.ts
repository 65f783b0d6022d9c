// MoYu's protocol, as lukeburong/weilong-v10-ai-protocol describes it.
import type { Driver, Identity, Protocol, Report } from '../driver.ts';
import {
  batteryReport,
  faceletsByFace,
  fieldsAt,
  gyroReport,
  stateReport,
  turnsReport,
  viewOf,
} from './fields.ts';
import { SaltedCipher } from './salted-cipher.ts';

const SECRET = { key: '15773a5c670e2d1f17672a139b675257', iv: '11232625862a2c3b55067f317e672157' };
const FACE_ORDER = 'FBUDLR';

const TYPE = { info: 0xa1, state: 0xa3, battery: 0xa4, turns: 0xa5, gyro: 0xab, switchGyro: 0xac };

const READERS: Partial<Record<number, (packet: Uint8Array) => Report[]>> = {
  [TYPE.state]: readState,
  [TYPE.battery]: (packet) => batteryReport(packet[1]),
  [TYPE.turns]: (packet) =>
    turnsReport(FACE_ORDER, packet[11], fieldsAt(packet, 96, 5, 5), fieldsAt(packet, 8, 16, 5)),
  [TYPE.gyro]: readGyro,
};

export const MOYU: Protocol = {
  service: '0783b03e-7735-b5a0-1760-a305d2795cb0',
  notify: '0783b03e-7735-b5a0-1760-a305d2795cb1',
  write: '0783b03e-7735-b5a0-1760-a305d2795cb2',
  driver,
};

function driver({ mac }: Identity): Driver {
  const cipher = new SaltedCipher(SECRET, mac, 20);
  return {
    read: cipher.reader((packet) => READERS[packet[0]]?.(packet) ?? []),
    greeting: [cipher.encrypt([TYPE.info]), cipher.encrypt([TYPE.switchGyro, 0, 1])],
    askState: cipher.encrypt([TYPE.state]),
    askBattery: cipher.encrypt([TYPE.battery]),
  };
}

/** The centres are not sent. */
function readState(packet: Uint8Array): Report[] {
  const coloursOf = (face: number): number[] => fieldsAt(packet, 8 + 24 * face, 3, 8).toSpliced(4, 0, face);
  return stateReport(faceletsByFace(FACE_ORDER, coloursOf), { serial: packet[19] });
}

function readGyro(packet: Uint8Array): Report[] {
  const [w, right, back, up] = [1, 5, 9, 13].map((at) => viewOf(packet).getInt32(at, true));
  return gyroReport(right, up, -back, w);
}
