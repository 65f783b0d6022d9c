const SLOW_FRAME_MS = 27;
const QUICK_FRAME_MS = 18;
/** A longer gap is a pause in the motion, not a slow frame. */
const PAUSE_MS = 400;
const FRAMES_JUDGED = 5;
const STEP = 0.8;
const LEAST_RATIO = 0.6;

/** Chooses the pixel ratio: the screen's own at rest, and in motion as much as the device keeps up with. */
export class Sharpness {
  private share = 1;
  private gaps: number[] = [];
  private lastFrameAt = -Infinity;
  private lastPace = 0;

  ratio(screenRatio: number, moving: boolean, now: number): number {
    if (moving) this.judge(now - this.lastFrameAt, screenRatio);
    // Each motion that went smoothly earns the next a sharper try.
    else if (this.lastPace < QUICK_FRAME_MS) this.share = Math.min(1, this.share / STEP);
    if (!moving) this.lastPace = Infinity;
    this.lastFrameAt = moving ? now : -Infinity;
    return moving ? screenRatio * this.share : screenRatio;
  }

  private judge(gap: number, screenRatio: number): void {
    if (gap < PAUSE_MS) this.gaps.push(gap);
    if (this.gaps.length < FRAMES_JUDGED) return;
    this.lastPace = this.gaps.sort((a, b) => a - b)[FRAMES_JUDGED >> 1];
    this.gaps = [];
    if (this.lastPace > SLOW_FRAME_MS)
      this.share = Math.min(1, Math.max(this.share * STEP, LEAST_RATIO / screenRatio));
  }
}
