import { computed, signal } from '@preact/signals-core';
import { mean } from '../../../cube/numbers.ts';
import { isSameFace, isSteady } from '../../../vision/compare.ts';
import type { Rgb, SeenFace } from '../../../vision/types.ts';
import type { Activity } from '../../activity.ts';
import type { Needs } from '../../context.ts';
import { LatestRequest } from '../../latest-request.ts';
import type { Stop } from '../../ports.ts';
import type { Camera, CameraFault } from './ports.ts';
import type { Scan } from './scan.ts';

/** What the latest frame showed. */
interface FrameResult {
  readonly face?: SeenFace;
  readonly aspect: number;
  /** From 0 to 1, at which the face is taken. */
  readonly steadiness: number;
  readonly isTaken: boolean;
}

const STEADY_MS = 500;
const FEWEST_STEADY_FRAMES = 3;
const NOTHING: FrameResult = { aspect: 1, steadiness: 0, isTaken: false };

/** The camera is on for as long as this is the active activity. It takes each new face that is held steady. */
export class Viewfinder implements Activity {
  readonly camera = signal<Camera | undefined>();
  readonly fault = signal<CameraFault | 'not-loaded' | undefined>();
  readonly lastFrame = signal(NOTHING);
  readonly isSettling = computed(
    () => this.lastFrame.value.steadiness > 0 && this.lastFrame.value.steadiness < 1,
  );
  private readonly latest = new LatestRequest();
  private steady: { since: number; frames: SeenFace[] } | undefined;

  constructor(
    private readonly needs: Needs<'openScanner' | 'time' | 'keepAwake'>,
    private readonly scan: Scan,
  ) {}

  enter(): Stop {
    const letSleep = this.needs.keepAwake();
    void this.start(false);
    return () => {
      letSleep();
      this.stop();
    };
  }

  async start(another: boolean): Promise<void> {
    this.stop();
    const isLatest = this.latest.ask();
    const scanner = await this.needs.openScanner().catch(() => undefined);
    if (!isLatest()) return;
    const opened = await scanner?.openCamera(another);
    if (opened?.ok && isLatest()) return this.watch(opened.value, isLatest);
    if (opened?.ok) opened.value.stop();
    else if (isLatest()) this.fault.value = opened?.error ?? 'not-loaded';
  }

  private stop(): void {
    this.latest.drop();
    this.camera.peek()?.stop();
    this.camera.value = undefined;
    this.fault.value = undefined;
    this.lastFrame.value = NOTHING;
    this.steady = undefined;
  }

  private async watch(camera: Camera, isLatest: () => boolean): Promise<void> {
    this.camera.value = camera;
    while (isLatest()) {
      const frame = await camera.look().catch(() => 'not-loaded' as const);
      if (!isLatest()) return;
      if (typeof frame === 'object') this.see(frame.face, frame.aspect);
      else this.fail(frame ?? 'busy');
    }
  }

  private fail(fault: 'busy' | 'not-loaded'): void {
    this.stop();
    this.fault.value = fault;
  }

  private see(face: SeenFace | undefined, aspect: number): void {
    const isTaken =
      face !== undefined && this.scan.faces.value.some((taken) => taken && isSameFace(taken, face.stickers));
    const steadiness = this.steadinessWith(isTaken || this.scan.missing.value === 0 ? undefined : face);
    this.lastFrame.value = { face, aspect, steadiness, isTaken };
    if (steadiness < 1 || !this.steady) return;
    this.scan.add(meanOf(this.steady.frames));
    this.steady = undefined;
  }

  private steadinessWith(face: SeenFace | undefined): number {
    const now = this.needs.time.now();
    const last = this.steady?.frames.at(-1);
    if (!face || !last || !isSteady(last, face)) this.steady = face && { since: now, frames: [] };
    if (!face || !this.steady) return 0;
    this.steady.frames.push(face);
    return Math.min(
      1,
      (now - this.steady.since) / STEADY_MS,
      this.steady.frames.length / FEWEST_STEADY_FRAMES,
    );
  }
}

/** Several frames together have less of the camera's noise. */
function meanOf(frames: readonly SeenFace[]): Rgb[] {
  const level = (cell: number, channel: number): number =>
    Math.round(mean(frames.map(({ stickers }) => stickers[cell][channel])));
  return frames[0].stickers.map((_, cell) => [level(cell, 0), level(cell, 1), level(cell, 2)]);
}
