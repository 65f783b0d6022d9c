// GoCube's protocol, as oddpetersson/gocube-protocol describes it. Nothing is encrypted, counted or timed.
import { range, sum } from '../../cube/numbers.ts';
import type { Protocol, Report } from '../driver.ts';
import { batteryReport, faceletsByFace, gyroReport, moveOfCode, stateReport } from './fields.ts';

const FACE_ORDER = 'BFUDRL';
const START = 0x2a;
const ASK = { battery: 0x32, state: 0x33, gyro: 0x38 };

/** A face is sent as its centre and then its rim, clockwise from one of these corners. */
const RIM = [0, 1, 2, 5, 8, 7, 6, 3];
const RIM_STARTS = [0, 0, 6, 2, 0, 0];

const READERS: Partial<Record<number, (body: Uint8Array) => Report[]>> = {
  1: readTurns,
  2: (body) => stateReport(faceletsByFace(FACE_ORDER, (face) => coloursOf(body, face))),
  3: readGyro,
  5: (body) => batteryReport(body[0]),
};

export const GOCUBE: Protocol = {
  service: '6e400001-b5a3-f393-e0a9-e50e24dcca9e',
  notify: '6e400003-b5a3-f393-e0a9-e50e24dcca9e',
  write: '6e400002-b5a3-f393-e0a9-e50e24dcca9e',
  driver: () => ({
    read,
    greeting: [Uint8Array.of(ASK.gyro)],
    askState: Uint8Array.of(ASK.state),
    askBattery: Uint8Array.of(ASK.battery),
  }),
};

/** A packet is a start, a length, a type, a body, a checksum and a line end. */
function read(packet: Uint8Array): Report[] {
  const checked = packet.subarray(0, -3);
  if (packet[0] !== START || sum([...checked]) % 256 !== packet.at(-3)) return [];
  return READERS[packet[2]]?.(checked.subarray(3)) ?? [];
}

/** Each turn is followed by the angle of its centre. */
function readTurns(body: Uint8Array): Report[] {
  const moves = range(body.length >> 1).flatMap((at) => moveOfCode(FACE_ORDER, body[2 * at]) ?? []);
  return [{ type: 'turns', turns: moves.map((move) => ({ move })) }];
}

function coloursOf(body: Uint8Array, face: number): number[] {
  const sent = body.subarray(9 * face);
  const onRim = (place: number): number => (RIM.indexOf(place) + RIM.length - RIM_STARTS[face]) % RIM.length;
  return range(9).map((place) => (place === 4 ? sent[0] : sent[1 + onRim(place)]));
}

function readGyro(body: Uint8Array): Report[] {
  const [x, y, z, w] = new TextDecoder().decode(body).split('#').map(Number);
  return gyroReport(x, -y, z, w);
}
