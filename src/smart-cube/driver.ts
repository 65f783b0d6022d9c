import type { Cube } from '../cube/cube.ts';
import type { Move } from '../cube/move.ts';
import type { Mac } from './mac.ts';

/** How the cube is tilted: x is right, y up and z front, with white on top and green in front. */
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** A quarter turn of a face, with whatever its protocol tells of its order and time. */
export interface ReportedTurn {
  readonly move: Move;
  /** The cube's count of its turns, which starts again after 255. */
  readonly serial?: number;
  /** By the cube's clock. */
  readonly cubeMs?: number;
  /** Since the turn before, by the cube's clock. */
  readonly gapMs?: number;
}

export interface TurnsReport {
  readonly type: 'turns';
  /** Oldest first. They may have been reported before. */
  readonly turns: readonly ReportedTurn[];
  /** Where they lead. */
  readonly cube?: Cube;
}

export interface StateReport {
  readonly type: 'state';
  readonly cube: Cube;
  /** That of the last turn made. */
  readonly serial?: number;
  readonly cubeMs?: number;
}

/** What a packet says. */
export type Report =
  | TurnsReport
  | StateReport
  | { type: 'battery'; percent: number }
  | { type: 'gyro'; quaternion: Quaternion }
  /** The cube expects this answer. */
  | { type: 'reply'; packet: Uint8Array };

/** Turns one cube's packets into reports, and makes the packets that ask it for them. It keeps no state. */
export interface Driver {
  /** Nothing comes of a packet that is damaged or of no interest. */
  read(packet: Uint8Array): Report[];
  /** Sent before anything else. */
  readonly greeting?: readonly Uint8Array[];
  readonly askState: Uint8Array;
  readonly askBattery?: Uint8Array;
  /** Asks for `count` turns, of which the last is `serial`. */
  askHistory?(serial: number, count: number): Uint8Array;
}

export interface Identity {
  readonly name: string;
  readonly mac?: Mac;
}

export interface Protocol {
  /** The UUIDs of the service and of its two characteristics, which may be one. */
  readonly service: string;
  readonly notify: string;
  readonly write: string;
  driver(identity: Identity): Driver;
}
