// All that the application needs from outside. `browser/` supplies it in the page, and tests supply fakes.
import type { ReadonlySignal } from '@preact/signals-core';
import type { Move } from '../cube/move.ts';
import type { ScramblerName } from '../cube/strategies.ts';
import type { Archive, ArchiveEvents } from '../practice/archive.ts';
import type { Random } from '../solve/random.ts';
import type { BackgroundSolver } from '../solve/solver.ts';
import type { Language } from '../text/language.ts';
import type { Scanner } from './entry/scan/ports.ts';
import type { FilmMaker } from './studio/film-port.ts';
import type { Alternative } from '../methods/better/alternatives.ts';
import type { AlternativesRequest } from './services/alternatives-job.ts';
import type { FindAnswer, FindRequest, OnFindProgress } from './services/find-job.ts';
import type { Bluetooth } from './smart/bluetooth-port.ts';

/** Ends what a call began. */
export type Stop = () => void;

export function together(...stops: Stop[]): Stop {
  return () => stops.forEach((stop) => stop());
}

export interface Time {
  /** Milliseconds that never run backwards, on the scale of input's time stamps. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  later(callback: () => void, ms: number): Stop;
}

/** Takes a number, such as a layer's quarter turns, from one value to another. */
export interface Tween {
  readonly from: number;
  readonly to: number;
  readonly ms: number;
  readonly pace: 'from-rest' | 'slowing' | 'even';
  readonly onUpdate: (value: number) => void;
  readonly onDone: () => void;
}

export type Animator = (tween: Tween) => Stop;

/** `get` and `set` throw where the browser refuses. */
export interface Storage {
  get(key: string): string | null;
  set(key: string, text: string): void;
  onWriteElsewhere(key: string, callback: () => void): void;
}

export interface SolverWorker extends BackgroundSolver {
  scramble(name: ScramblerName): Promise<Move[]>;
  /** It takes the place of any search that is running. */
  find(request: FindRequest, onProgress: OnFindProgress): Promise<FindAnswer>;
  /** Unlike `cancel`, it keeps the tables. */
  stopFinding(): Promise<void>;
  alternatives(request: AlternativesRequest): Promise<Alternative[]>;
}

export interface Device {
  readonly locales: readonly string[];
  readonly prefersDark: ReadonlySignal<boolean>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  /** A touch screen with no mouse, which seldom has a keyboard. */
  readonly isTouchOnly: ReadonlySignal<boolean>;
  /** The page is out of sight, or about to be closed. */
  readonly hidden: ReadonlySignal<boolean>;
}

/** What the browser keeps with each step of its history. */
export interface HistoryState {
  readonly hasSheet: boolean;
}

export interface Address {
  /** The page's address with no query and no fragment. */
  readonly base: string;
  /** Adds a step to the browser's history. */
  push(fragment: string, state: HistoryState): void;
  replace(fragment: string, state: HistoryState): void;
  /** It takes effect later, and the page is then told of the address as for the browser's own Back. */
  back(): void;
}

export interface Speech {
  say(words: string, language: string): void;
  stop(): void;
}

export type Sound = 'turn' | 'ready' | 'slip' | 'first-call' | 'second-call' | 'stop';

export interface Ports {
  readonly time: Time;
  readonly random: Random;
  readonly animator: Animator;
  readonly device: Device;
  readonly address: Address;
  /** Shared by every tab. */
  readonly storage: Storage;
  /** Kept across a reload, and seen by no other tab. */
  readonly privateStorage: Storage;
  /** Missing where the browser cannot speak. */
  readonly speech?: Speech;
  /** Missing where the browser has no Web Bluetooth. */
  readonly bluetooth?: Bluetooth;
  /** Once it resolves, every table of messages can be read in that language. */
  readonly loadLanguage: (language: Language) => Promise<void>;
  readonly newWorker: () => SolverWorker;
  readonly openArchive: (events: ArchiveEvents) => Promise<Archive>;
  readonly openScanner: () => Promise<Scanner>;
  readonly makeFilm: FilmMaker;
  readonly playSound: (sound: Sound) => void;
  readonly keepAwake: () => Stop;
  readonly writeClipboard: (text: string) => Promise<void>;
  /** The browser asks before leaving while work would be lost, and tells if the person leaves all the same. */
  readonly guardLeaving: (wouldLoseWork: () => boolean, onLeave: () => void) => void;
  /** Loading failed in a way that only a fresh page may mend. It reloads only if a fresh page can be had. */
  readonly reload: (cause: 'first-failure' | 'retry') => void;
}
