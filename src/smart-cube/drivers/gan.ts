// GAN's three protocols, as gan-web-bluetooth describes them.
import { facelets, SOLVED } from '../../cube/cube.ts';
import { range, sum } from '../../cube/numbers.ts';
import { CORNERS, EDGES, putPiece, type Slot, turnsOf } from '../../cube/pieces.ts';
import type { Driver, Identity, Protocol, Report } from '../driver.ts';
import {
  batteryReport,
  bitsAt,
  fieldsAt,
  gyroReport,
  moveOfCode,
  stateReport,
  turnsReport,
  viewOf,
} from './fields.ts';
import { SaltedCipher } from './salted-cipher.ts';

const SECRET = { key: '01024228319116072005185442111253', iv: '11033228210176272095781432120243' };
const AICUBE_SECRET = { key: '05120245020129561278127681010803', iv: '01442806862122285105083182022106' };

/** The order of the faces from Gen3 on. */
const FACE_ORDER = 'DUBFLR';

type Readers = Partial<Record<number, (bytes: Uint8Array) => Report[]>>;

const GEN2_READERS: Readers = {
  1: (packet) => readGyro(packet, 4),
  2: (packet) =>
    turnsReport('URFDLB', bitsAt(packet, 4, 8), fieldsAt(packet, 12, 5, 7), fieldsAt(packet, 47, 16, 7)),
  4: (packet) => readState(packet, bitsAt(packet, 4, 8), 12, 47),
  9: (packet) => batteryReport(packet[1]),
};

// From Gen3 on, a message is a type, a length and a body of that length. These take the body.
const GEN3_READERS: Readers = {
  0x01: readTurn,
  0x02: (body) => readState(body, body[0], 16, 53),
  0x06: readHistory,
  0x10: (body) => batteryReport(body[0]),
};

const GEN4_READERS: Readers = {
  0x01: readTurn,
  0xd1: readHistory,
  0xec: (body) => readGyro(body, 0),
  0xed: (body) => readState(body, body[0], 16, 53),
  0xef: (body) => batteryReport(body[body.length - 1]),
};

export const GAN_GEN2: Protocol = {
  service: '6e400001-b5a3-f393-e0a9-e50e24dc4179',
  notify: '28be4cb6-cd67-11e9-a32f-2a2ae2dbcce4',
  write: '28be4a4a-cd67-11e9-a32f-2a2ae2dbcce4',
  driver: gen2Driver,
};

export const GAN_GEN3: Protocol = {
  service: '8653000a-43e6-47b7-9cb0-5fc21d4ae340',
  notify: '8653000b-43e6-47b7-9cb0-5fc21d4ae340',
  write: '8653000c-43e6-47b7-9cb0-5fc21d4ae340',
  driver: gen3Driver,
};

export const GAN_GEN4: Protocol = {
  service: '00000010-0000-fff7-fff6-fff5fff4fff0',
  notify: '0000fff6-0000-1000-8000-00805f9b34fb',
  write: '0000fff5-0000-1000-8000-00805f9b34fb',
  driver: gen4Driver,
};

function gen2Driver({ name, mac }: Identity): Driver {
  const cipher = new SaltedCipher(name.startsWith('AiCube') ? AICUBE_SECRET : SECRET, mac, 20);
  return {
    read: cipher.reader((packet) => GEN2_READERS[packet[0] >> 4]?.(packet) ?? []),
    askState: cipher.encrypt([4]),
    askBattery: cipher.encrypt([9]),
  };
}

function gen3Driver({ mac }: Identity): Driver {
  const cipher = new SaltedCipher(SECRET, mac, 16);
  return {
    read: cipher.reader((packet) => (packet[0] === 0x55 ? readGen3(packet) : [])),
    askState: cipher.encrypt([0x68, 1]),
    askBattery: cipher.encrypt([0x68, 7]),
    askHistory: (serial, count) => cipher.encrypt([0x68, 3, ...historyWindow(serial, count)]),
  };
}

function gen4Driver({ mac }: Identity): Driver {
  const cipher = new SaltedCipher(SECRET, mac, 20);
  return {
    // The last two bytes are a checksum.
    read: cipher.reader((packet) => readGen4(packet.subarray(0, -2))),
    askState: cipher.encrypt([0xdd, 4, 0, 0xed]),
    askBattery: cipher.encrypt([0xdd, 4, 0, 0xef]),
    askHistory: (serial, count) => cipher.encrypt([0xd1, 4, ...historyWindow(serial, count)]),
  };
}

/** Only a history is cut to its stated length: no recording shows what the others state. */
function readGen3(packet: Uint8Array): Report[] {
  const [, type, length] = packet;
  return GEN3_READERS[type]?.(packet.subarray(3, type === 0x06 ? 3 + length : undefined)) ?? [];
}

/** A packet may hold several messages, as when two faces turn together. */
function readGen4(messages: Uint8Array): Report[] {
  const [type, length] = messages;
  const end = 2 + length;
  if (!length || end > messages.length) return [];
  return [...(GEN4_READERS[type]?.(messages.subarray(2, end)) ?? []), ...readGen4(messages.subarray(end))];
}

function readTurn(body: Uint8Array): Report[] {
  const face = [1, 2, 4, 8, 16, 32].indexOf(body[6] & 63);
  const move = moveOfCode(FACE_ORDER, 2 * face + ((body[6] >> 6) & 1));
  if (!move) return [];
  return [{ type: 'turns', turns: [{ move, serial: body[4], cubeMs: viewOf(body).getUint32(0, true) }] }];
}

function readHistory(body: Uint8Array): Report[] {
  return turnsReport(FACE_ORDER, body[0], fieldsAt(body, 8, 4, 2 * (body.length - 1)));
}

/** The cube gives whole bytes of two turns, back from an odd serial, and makes up any from before serial 0. */
function historyWindow(serial: number, count: number): number[] {
  const newest = serial | 1;
  const wanted = count + newest - serial;
  return [newest, 0, Math.min(wanted + (wanted % 2), newest + 1), 0];
}

function readState(bytes: Uint8Array, serial: number, cornersAt: number, edgesAt: number): Report[] {
  const corners = piecesOf(CORNERS, fieldsAt(bytes, cornersAt, 3, 7), fieldsAt(bytes, cornersAt + 21, 2, 7));
  const edges = piecesOf(EDGES, fieldsAt(bytes, edgesAt, 4, 11), fieldsAt(bytes, edgesAt + 44, 1, 11));
  const pieces = [...corners, ...edges].filter((piece) => piece !== undefined);
  const slots = [...CORNERS, ...EDGES];
  if (pieces.length < slots.length) return [];
  const cube = Uint8Array.from(SOLVED);
  for (const [at, slot] of slots.entries()) putPiece(cube, slot, pieces[at]);
  return stateReport(facelets(cube), { serial });
}

/** The last piece and its twist are not sent, since they follow from the others. */
function piecesOf(slots: readonly Slot[], pieces: number[], twists: number[]): (Slot | undefined)[] {
  const sides = slots[0].length;
  const allPieces = [...pieces, sum(range(slots.length)) - sum(pieces)];
  const allTwists = [...twists, (sides - (sum(twists) % sides)) % sides];
  return allPieces.map((piece, at) => turnsOf(slots[piece] ?? []).at(allTwists[at]));
}

/** Each number is a sign and a size. GAN's x is red, its y blue and its z white. */
function readGyro(bytes: Uint8Array, start: number): Report[] {
  const [w, x, y, z] = fieldsAt(bytes, start, 16, 4).map((word) => (word < 0x8000 ? word : 0x8000 - word));
  return gyroReport(x, z, -y, w);
}
