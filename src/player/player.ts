import type { Look } from '../app/view.ts';
import { PALETTES } from '../cube/palette.ts';
import type { Result } from '../cube/result.ts';
import type { OffscreenRenderer } from '../scene/offscreen.ts';
import type { LinkError } from '../timeline/link.ts';
import { STEP_MS } from '../timeline/pace.ts';
import { poseAt } from '../timeline/pose.ts';
import { PlayerView } from './view.ts';
import { paintNow, register, unregister, requestPaint, type Paintable } from './render-loop.ts';
import { Playhead } from './playhead.ts';
import type { PlayerContent } from './content.ts';
import { Stage } from './stage.ts';

const LOOK: Look = {
  body: 'black',
  palette: PALETTES.vivid,
  stickerLetters: false,
  hints: false,
  reducedMotion: false,
  dark: false,
};

/** Keeps one element's view and picture in step with its playhead, and draws only while it is visible. */
export class Player implements Paintable {
  readonly playhead = new Playhead(
    () => performance.now(),
    () => this.refresh(),
  );
  private readonly stage = new Stage(() => this.refresh());
  private readonly view: PlayerView;
  private readonly visibility = new IntersectionObserver((entries) =>
    this.setInView(entries[entries.length - 1].isIntersecting),
  );
  private readonly resizes = new ResizeObserver(([{ contentRect }]) => this.stage.resize(contentRect));
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly printing = matchMedia('print');
  /** Paper gets no frame, and shows the players that are off screen too. */
  private readonly onPrint = (): void => (this.printing.matches ? paintNow(this) : this.refresh());
  private loaded: Result<PlayerContent, LinkError> | undefined;
  private isInView = false;
  private isAutoplayDue = false;
  private lacksWebgl = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: HTMLElement) {
    this.view = new PlayerView(host, this.playhead, this.stage);
  }

  connect(): void {
    register(this);
    this.printing.addEventListener('change', this.onPrint);
    this.visibility.observe(this.host);
    this.resizes.observe(this.stage.canvas);
    this.refresh();
  }

  disconnect(): void {
    this.printing.removeEventListener('change', this.onPrint);
    this.visibility.disconnect();
    this.resizes.disconnect();
    this.isInView = false;
    this.playhead.jump(this.playhead.made);
    unregister(this);
  }

  /** A change of colours keeps the position among the moves. Any other change goes to the position in `at`. */
  load(loaded: Result<PlayerContent, LinkError>, isRepaint: boolean): void {
    const keepsPlace = isRepaint && loaded.ok && this.loaded?.ok;
    this.loaded = loaded;
    if (keepsPlace) return this.refresh();
    this.playhead.load(this.content?.recording.length ?? 0, this.content?.at ?? 0);
  }

  scheduleAutoplay(): void {
    this.isAutoplayDue = this.host.hasAttribute('autoplay');
    this.autoplayIfDue();
  }

  /** A script that plays or pauses has taken over from `autoplay`. */
  command(name: 'play' | 'pause'): void {
    this.isAutoplayDue = false;
    this.playhead[name]();
  }

  refresh(): void {
    this.view.show(this.loaded, this.lacksWebgl);
    clearTimeout(this.timer);
    if (this.isSeen) return requestPaint(this);
    this.stage.empty();
    // Out of view, playback needs no frames: it only counts the moves.
    if (this.playhead.isMoving) this.timer = setTimeout(() => this.playhead.advance(), STEP_MS);
  }

  paint(offscreen: OffscreenRenderer | undefined): void {
    this.playhead.advance();
    if (this.lacksWebgl !== !offscreen) {
      this.lacksWebgl = !offscreen;
      this.refresh();
    }
    this.view.strip.centre();
    if (!offscreen || !this.content || !this.isSeen) return this.stage.empty();
    const { recording, scheme, overlay } = this.content;
    const position = this.reducedMotion.matches ? this.playhead.made : this.playhead.position;
    this.stage.draw(offscreen, { ...poseAt(recording, position), scheme, overlay, look: LOOK });
  }

  private get isSeen(): boolean {
    return this.isInView || this.printing.matches;
  }

  private get content(): PlayerContent | undefined {
    return this.loaded?.ok ? this.loaded.value : undefined;
  }

  private setInView(isInView: boolean): void {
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
