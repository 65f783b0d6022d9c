// QiYi's protocol, as Flying-Toast/qiyi_smartcube_protocol and csTimer describe it.
import { ecb } from '@noble/ciphers/aes.js';
import { hexToBytes } from '@noble/ciphers/utils.js';
import { range } from '../../cube/numbers.ts';
import type { Protocol, Report, ReportedTurn, StateReport } from '../driver.ts';
import { bytesOfMac } from '../mac.ts';
import { batteryReport, bitsAt, gyroReport, moveOfCode, padded, stateReport, viewOf } from './fields.ts';

const KEY = hexToBytes('57b1f9abcd5ae8a79cb98ce7578c5108');
const BLOCK = 16;
const FACE_ORDER = 'LRDUFB';
const TICKS_PER_MS = 1.6;
const HELLO = [0x00, 0x6b, 0x01, 0x00, 0x00, 0x22, 0x06, 0x00, 0x02, 0x08, 0x00];

const START = { message: 0xfe, gyro: 0xcc };
const TYPE = { hello: 2, turn: 3 };
/** Where a message's fields begin. */
const AT = { type: 2, time: 3, stickers: 7, move: 34, battery: 35, history: 36, wantsReply: 91 };

export const QIYI: Protocol = {
  service: '0000fff0-0000-1000-8000-00805f9b34fb',
  notify: '0000fff6-0000-1000-8000-00805f9b34fb',
  write: '0000fff6-0000-1000-8000-00805f9b34fb',
  // The cube answers a hello with its state and its battery, but only a hello that holds its MAC.
  driver: ({ mac }) => ({ read, askState: encode([...HELLO, ...(mac ? bytesOfMac(mac) : [])]) }),
};

function encode(body: readonly number[]): Uint8Array {
  const message = [START.message, body.length + 4, ...body];
  const crc = modbusCrc(message);
  const plain = padded([...message, crc & 255, crc >> 8], Math.ceil(message[1] / BLOCK) * BLOCK);
  return ecb(KEY, { disablePadding: true }).encrypt(plain);
}

function read(packet: Uint8Array): Report[] {
  if (packet.length === 0 || packet.length % BLOCK !== 0) return [];
  const plain = ecb(KEY, { disablePadding: true }).decrypt(Uint8Array.from(packet));
  const message = plain.subarray(0, plain[1]);
  if (modbusCrc([...message]) !== 0) return [];
  if (message[0] === START.gyro && message.length === BLOCK) return readGyro(message);
  return message[0] === START.message ? readMessage(message) : [];
}

function readMessage(message: Uint8Array): Report[] {
  const [state] = readState(message);
  if (!state) return [];
  const battery = batteryReport(message[AT.battery]);
  const reply: Report = { type: 'reply', packet: encode([...message.subarray(AT.type, AT.stickers)]) };
  if (message[AT.type] === TYPE.hello) return [reply, state, ...battery];
  if (message[AT.type] !== TYPE.turn) return [];
  const turns: Report = { type: 'turns', turns: readTurns(message), cube: state.cube };
  return [...(message[AT.wantsReply] ? [reply] : []), turns, ...battery];
}

function readState(message: Uint8Array): StateReport[] {
  const colours = range(54).map((place) => (message[AT.stickers + (place >> 1)] >> (4 * (place % 2))) & 15);
  return stateReport(colours.map((colour) => FACE_ORDER.charAt(colour)).join(''), {
    cubeMs: msAt(message, AT.time),
  });
}

/** Eleven slots of a time and a move hold the turns before this one. An empty slot has no valid move. */
function readTurns(message: Uint8Array): ReportedTurn[] {
  const slots = range(11).map((slot) => [AT.history + 5 * slot, AT.history + 5 * slot + 4]);
  const turns = [...slots, [AT.time, AT.move]].flatMap(([timeAt, moveAt]) => {
    // Codes begin at 1, and with the anticlockwise turn.
    const move = moveOfCode(FACE_ORDER, (message[moveAt] - 1) ^ 1);
    return move ? [{ move, cubeMs: msAt(message, timeAt) }] : [];
  });
  return turns.toSorted((a, b) => a.cubeMs - b.cubeMs);
}

function readGyro(message: Uint8Array): Report[] {
  const [x, y, z, w] = [6, 8, 10, 12].map((at) => viewOf(message).getInt16(at));
  return gyroReport(x, y, z, w);
}

function msAt(message: Uint8Array, at: number): number {
  return bitsAt(message, 8 * at, 32) / TICKS_PER_MS;
}

/** It is 0 for a message that ends in its own checksum. */
function modbusCrc(bytes: readonly number[]): number {
  const shifted = (crc: number): number => (crc >> 1) ^ (crc & 1 ? 0xa001 : 0);
  return bytes.reduce((crc, byte) => range(8).reduce(shifted, crc ^ byte), 0xffff);
}
