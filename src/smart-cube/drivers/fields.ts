// The ways in which packets write numbers, turns, cubes and tilts.
import { type Face, FACES } from '../../cube/geometry.ts';
import { readFacelets } from '../../cube/legality.ts';
import { faceTurn, type Move } from '../../cube/move.ts';
import { range } from '../../cube/numbers.ts';
import type { Report, StateReport } from '../driver.ts';

/** An unsigned number of `width` bits, the highest first. */
export function bitsAt(packet: Uint8Array, start: number, width: number): number {
  const bit = (at: number): number => (packet[at >> 3] >> (7 - (at & 7))) & 1;
  return range(width).reduce((value, at) => 2 * value + bit(start + at), 0);
}

export function fieldsAt(packet: Uint8Array, start: number, width: number, count: number): number[] {
  return range(count).map((at) => bitsAt(packet, start + at * width, width));
}

export function viewOf(packet: Uint8Array): DataView {
  return new DataView(packet.buffer, packet.byteOffset, packet.byteLength);
}

export function padded(bytes: readonly number[], length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, at) => bytes[at] ?? 0);
}

/** Codes go through the faces in the given order, each clockwise and then anticlockwise. */
export function moveOfCode(faces: string, code: number): Move | undefined {
  const face = faces[code >> 1] as Face | undefined;
  return face && faceTurn(face, code % 2 === 0 ? 1 : -1);
}

/** The newest turn comes first in `codes` and `gaps`, and is the one that `serial` counts. */
export function turnsReport(faces: string, serial: number, codes: number[], gaps: number[] = []): Report[] {
  const turns = codes.flatMap((code, age) => {
    const move = moveOfCode(faces, code);
    return move ? [{ move, serial: (serial - age) & 255, gapMs: gaps.at(age) }] : [];
  });
  return [{ type: 'turns', turns: turns.toReversed() }];
}

/** None unless the cube is legal, which a packet that was decrypted with the wrong key never is. */
export function stateReport(facelets: string, order?: Pick<StateReport, 'serial' | 'cubeMs'>): StateReport[] {
  const read = readFacelets(facelets);
  return read.ok ? [{ type: 'state', cube: read.value, ...order }] : [];
}

/** `coloursOf` gives a face's nine colours row by row. Faces and colours are numbered by their place in `faces`. */
export function faceletsByFace(faces: string, coloursOf: (face: number) => number[]): string {
  const colours = FACES.flatMap((face) => coloursOf(faces.indexOf(face)));
  return colours.map((colour) => faces.charAt(colour)).join('');
}

export function batteryReport(percent: number): Report[] {
  return [{ type: 'battery', percent: Math.min(percent, 100) }];
}

/** Takes a quaternion in our frame, at any scale. */
export function gyroReport(x: number, y: number, z: number, w: number): Report[] {
  const length = Math.hypot(x, y, z, w);
  return length > 0 ? [{ type: 'gyro', quaternion: [x / length, y / length, z / length, w / length] }] : [];
}
