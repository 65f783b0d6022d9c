import type { Look } from '../app/view.ts';
import { PALETTES } from '../cube/palette.ts';
import type { Result } from '../cube/result.ts';
import type { Easel } from '../scene/easel.ts';
import type { LinkError } from '../timeline/link.ts';
import { STEP_MS } from '../timeline/pace.ts';
import { poseAt } from '../timeline/pose.ts';
import { Face } from './face.ts';
import { join, leave, requestPaint, type Sitter } from './painter.ts';
import { Playhead } from './playhead.ts';
import type { Programme } from './programme.ts';
import { Stage } from './stage.ts';

const LOOK: Look = {
  palette: PALETTES.vivid,
  stickerLetters: false,
  hints: false,
  reducedMotion: false,
  dark: false,
};

/** Keeps one element's face and picture in step with its playhead, and draws only while it is in view. */
export class Player implements Sitter {
  readonly playhead = new Playhead(
    () => performance.now(),
    () => this.refresh(),
  );
  private readonly stage = new Stage(() => this.refresh());
  private readonly face: Face;
  private readonly sightings = new IntersectionObserver((entries) =>
    this.see(entries[entries.length - 1].isIntersecting),
  );
  private readonly resizes = new ResizeObserver(([{ contentRect }]) => this.stage.resize(contentRect));
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private reading: Result<Programme, LinkError> | undefined;
  private isInView = false;
  private isAutoplayDue = false;
  private lacksWebgl = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: HTMLElement) {
    this.face = new Face(host, this.playhead, this.stage);
  }

  connect(): void {
    join(this);
    this.sightings.observe(this.host);
    this.resizes.observe(this.stage.canvas);
    this.refresh();
  }

  disconnect(): void {
    this.sightings.disconnect();
    this.resizes.disconnect();
    this.isInView = false;
    this.playhead.jump(this.playhead.made);
    leave(this);
  }

  /** New colours keep the place among the moves. Anything else goes to the programme's own. */
  load(reading: Result<Programme, LinkError>, isRepaint: boolean): void {
    const keepsPlace = isRepaint && reading.ok && this.reading?.ok;
    this.reading = reading;
    if (keepsPlace) return this.refresh();
    this.playhead.load(this.programme?.recording.length ?? 0, this.programme?.at ?? 0);
  }

  cueAutoplay(): void {
    this.isAutoplayDue = this.host.hasAttribute('autoplay');
    this.autoplayIfDue();
  }

  /** A script that plays or pauses has taken over from `autoplay`. */
  command(name: 'play' | 'pause'): void {
    this.isAutoplayDue = false;
    this.playhead[name]();
  }

  refresh(): void {
    this.face.show(this.reading, this.lacksWebgl);
    clearTimeout(this.timer);
    if (this.isInView) return requestPaint(this);
    this.stage.empty();
    // Out of view, playback needs no frames: it only counts the moves.
    if (this.playhead.isMoving) this.timer = setTimeout(() => this.playhead.advance(), STEP_MS);
  }

  paint(easel: Easel | undefined): void {
    this.playhead.advance();
    if (this.lacksWebgl !== !easel) {
      this.lacksWebgl = !easel;
      this.refresh();
    }
    this.face.strip.centre();
    if (!easel || !this.programme || !this.isInView) return this.stage.empty();
    const { recording, scheme, overlay } = this.programme;
    const position = this.reducedMotion.matches ? this.playhead.made : this.playhead.position;
    this.stage.draw(easel, { ...poseAt(recording, position), scheme, overlay, look: LOOK });
  }

  private get programme(): Programme | undefined {
    return this.reading?.ok ? this.reading.value : undefined;
  }

  private see(isInView: boolean): void {
    this.isInView = isInView;
    this.autoplayIfDue();
    this.refresh();
  }

  private autoplayIfDue(): void {
    if (!this.isAutoplayDue || !this.isInView) return;
    // From the end, playing begins again after a pause on the first cube.
    this.playhead.jump(Infinity);
    this.command('play');
  }
}
