import { effect, untracked } from '@preact/signals-core';
import { gsap } from 'gsap/gsap-core';
import { ColorManagement, LinearSRGBColorSpace, Scene, WebGLRenderer } from 'three';
import { Orbit } from './orbit.ts';
import { type Quality, QualityGovernor } from './quality.ts';
import { Smoothing } from './smoothing.ts';

// The shaders work on colours as CSS writes them.
ColorManagement.enabled = false;

/** The canvas. It draws when asked to, at most once a frame, and follows its host's size. */
export class Stage {
  readonly scene = new Scene();
  readonly orbit = new Orbit(() => this.requestDraw());
  beforeDraw: (() => void) | undefined;
  private readonly renderer: WebGLRenderer;
  private readonly governor = new QualityGovernor();
  private readonly smoothing = new Smoothing();
  private size = { width: 0, height: 0 };
  private requested = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly isTurning: () => boolean,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    // What is added later is drawn later, which is the order that the see-through parts need.
    this.renderer.sortObjects = false;
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.draw();
    }).observe(canvas);
    // three uploads everything again by itself; only the picture has to be asked for.
    canvas.addEventListener('webglcontextrestored', () => this.requestDraw());
    this.watchPixelRatio();
  }

  snapshot(): Promise<Blob | null> {
    // The drawing buffer holds the picture only until this task ends.
    this.draw({ ratio: Math.max(2, devicePixelRatio), smoothEdges: true });
    this.requestDraw();
    return new Promise((resolve) => this.canvas.toBlob(resolve));
  }

  /** Runs an update now and whenever a signal that it reads changes, and draws the outcome. */
  follow(update: () => void): void {
    effect(() => {
      update();
      untracked(() => this.requestDraw());
    });
  }

  /** On GSAP's ticker, so that the picture follows a tween within the same frame. */
  private requestDraw(): void {
    if (this.requested) return;
    this.requested = true;
    gsap.ticker.add(() => {
      this.requested = false;
      this.draw();
    }, true);
  }

  private quality(): Quality {
    return this.governor.next(devicePixelRatio, this.isTurning() || this.orbit.moving, performance.now());
  }

  private draw({ ratio, smoothEdges } = this.quality()): void {
    const [width, height] = [this.size.width, this.size.height].map((side) => Math.round(side * ratio));
    if (width === 0 || height === 0) return;
    if (width !== this.canvas.width || height !== this.canvas.height)
      this.renderer.setSize(width, height, false);
    this.orbit.aim(this.size.width / this.size.height);
    this.beforeDraw?.();
    if (smoothEdges) this.smoothing.render(this.renderer, this.scene, this.orbit.camera);
    else this.renderer.render(this.scene, this.orbit.camera);
  }

  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.requestDraw();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }
}
