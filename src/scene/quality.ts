/** Smoothing is given up sooner than pixels, whose loss shows more and costs a resize. */
const SLOW_FRAME_MS = { smooth: 20, plain: 28 };
/** A longer gap is a pause in the motion, not a slow frame. */
const PAUSE_MS = 400;
const FRAMES_A_SAMPLE = 5;
/** After this many fast samples in a row, the next higher quality is tried again. */
const FAST_SAMPLES_TO_RISE = 150;
const RATIO_STEP = 0.75;
const LEAST_RATIO = 0.7;

export interface Quality {
  readonly ratio: number;
  readonly smoothEdges: boolean;
}

/** At rest, the best picture. In motion, what the device keeps up with: smoothing goes first, then pixels. */
export class QualityGovernor {
  private level = 0;
  private gaps: number[] = [];
  private fastSamples = 0;
  private lastFrameAt = -Infinity;

  next(screenRatio: number, moving: boolean, now: number): Quality {
    if (moving && now - this.lastFrameAt < PAUSE_MS) this.gaps.push(now - this.lastFrameAt);
    if (this.gaps.length === FRAMES_A_SAMPLE) this.adjustLevel(screenRatio);
    this.lastFrameAt = moving ? now : -Infinity;
    return qualityAt(moving ? this.level : 0, screenRatio);
  }

  private adjustLevel(screenRatio: number): void {
    const typical = this.gaps.sort((a, b) => a - b)[FRAMES_A_SAMPLE >> 1];
    const slow = typical > SLOW_FRAME_MS[this.level === 0 ? 'smooth' : 'plain'];
    this.gaps = [];
    this.fastSamples = slow ? 0 : this.fastSamples + 1;
    if (slow && (this.level === 0 || qualityAt(this.level + 1, screenRatio).ratio >= LEAST_RATIO))
      this.level++;
    if (!slow && this.level > 0 && this.fastSamples % FAST_SAMPLES_TO_RISE === 0) this.level--;
  }
}

function qualityAt(level: number, screenRatio: number): Quality {
  return { ratio: screenRatio * RATIO_STEP ** Math.max(0, level - 1), smoothEdges: level === 0 };
}
