import { eased, movesPlayedIn, msToPlay, STEP_MS, TURNING_SHARE } from '../timeline/pace.ts';

interface Motion {
  readonly kind: 'play' | 'glide';
  readonly to: number;
  readonly endsAt: number;
  readonly positionAt: (now: number) => number;
}

const TURN_MS = STEP_MS * TURNING_SHARE;

/** A place among the moves. It follows from the clock, so slow or missing frames do not change the pace. */
export class Playhead {
  /** A number of moves, with a fraction during a turn. */
  position = 0;
  private length = 0;
  private motion: Motion | undefined;

  constructor(
    private readonly now: () => number,
    private readonly onChange: () => void,
  ) {}

  get isMoving(): boolean {
    return this.motion !== undefined;
  }

  get isPlaying(): boolean {
    return this.motion?.kind === 'play';
  }

  /** The moves made on the nearest whole cube. */
  get made(): number {
    return Math.round(this.position);
  }

  load(length: number, position: number): void {
    this.length = length;
    this.jump(position);
  }

  jump(position: number): void {
    this.position = this.within(position);
    this.begin(undefined);
  }

  /** At the end, it restarts from the beginning after a short pause. */
  play(): void {
    if (this.isPlaying || this.length === 0) return;
    const isOver = this.goal() === this.length;
    const from = isOver ? 0 : this.goal();
    const startsAt = this.now() + (isOver ? STEP_MS : 0);
    const positionAt = (now: number): number => from + movesPlayedIn(now - startsAt);
    this.position = from;
    this.begin({
      kind: 'play',
      to: this.length,
      endsAt: startsAt + msToPlay(this.length - from),
      positionAt,
    });
  }

  /** Comes to rest on a whole cube. */
  pause(): void {
    this.step(0);
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  step(by: number): void {
    const [from, to, startsAt] = [this.position, this.within(this.goal() + by), this.now()];
    if (from === to) return this.jump(to);
    const ms = TURN_MS * Math.min(1, Math.sqrt(Math.abs(to - from)));
    const positionAt = (now: number): number => from + (to - from) * eased((now - startsAt) / ms);
    this.begin({ kind: 'glide', to, endsAt: startsAt + ms, positionAt });
  }

  /** Catches up with the clock. */
  advance(): void {
    if (!this.motion) return;
    const now = this.now();
    if (now >= this.motion.endsAt) return this.jump(this.motion.to);
    this.position = this.motion.positionAt(now);
    this.onChange();
  }

  private goal(): number {
    return this.motion?.kind === 'glide' ? this.motion.to : this.made;
  }

  private within(position: number): number {
    return Math.max(0, Math.min(position, this.length));
  }

  private begin(motion: Motion | undefined): void {
    this.motion = motion;
    this.onChange();
  }
}
