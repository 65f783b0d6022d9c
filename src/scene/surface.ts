import { gsap } from 'gsap/gsap-core';
import { Color, LinearSRGBColorSpace, type Scene, type WebGLRenderer } from 'three';
import { Orbit } from './input/orbit.ts';
import { type Quality, QualityGovernor } from './quality.ts';
import { newRenderer, release } from './renderer.ts';
import { Smoothing } from './smoothing.ts';

/** The canvas. It draws when asked to, at most once a frame, and follows its own size. */
export class Surface {
  readonly orbit = new Orbit(() => this.requestDraw());
  isMoving = false;
  private readonly renderer: WebGLRenderer;
  private readonly governor = new QualityGovernor();
  private readonly smoothing = new Smoothing();
  private readonly resizes = new ResizeObserver(([{ contentRect }]) => this.resize(contentRect));
  private size = { width: 0, height: 0 };
  private screenRatio = devicePixelRatio;
  private isDrawRequested = false;
  private isTicking = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly scene: Scene,
    private readonly signal: AbortSignal,
    private readonly beforeDraw: () => void,
  ) {
    this.renderer = newRenderer(canvas, context);
    this.resizes.observe(canvas);
    // three uploads everything again by itself; only the picture has to be asked for.
    canvas.addEventListener('webglcontextrestored', () => this.requestDraw(), { signal });
    this.watchPixelRatio();
  }

  matchBackground(): void {
    const { backgroundColor } = getComputedStyle(this.canvas);
    this.scene.background = new Color().setStyle(backgroundColor, LinearSRGBColorSpace);
  }

  snapshot(): Promise<Blob | null> {
    // The drawing buffer holds the picture only until this task ends.
    this.draw({ ratio: Math.max(2, devicePixelRatio), smoothEdges: true });
    this.requestDraw();
    return new Promise((resolve) => this.canvas.toBlob(resolve));
  }

  /** On GSAP's ticker, so that the picture follows a tween within the same frame. */
  requestDraw(): void {
    this.isDrawRequested = true;
    if (this.isTicking) return;
    // It is set first, since a ticker that was asleep calls back at once.
    this.isTicking = true;
    gsap.ticker.add(this.tick);
  }

  dispose(): void {
    this.orbit.stop();
    this.resizes.disconnect();
    this.smoothing.dispose();
    release(this.renderer, this.scene);
    this.canvas.remove();
  }

  /** It stays on the ticker for as long as each frame brings a request. */
  private readonly tick = (): void => {
    this.isTicking = this.isDrawRequested && !this.signal.aborted;
    this.isDrawRequested = false;
    if (this.isTicking) this.draw();
    else gsap.ticker.remove(this.tick);
  };

  private resize(size: { width: number; height: number }): void {
    this.size = size;
    this.draw();
  }

  private quality(): Quality {
    return this.governor.next(this.screenRatio, this.isMoving || this.orbit.moving, 1000 * gsap.ticker.time);
  }

  private draw({ ratio, smoothEdges } = this.quality()): void {
    const width = Math.round(this.size.width * ratio);
    const height = Math.round(this.size.height * ratio);
    if (width === 0 || height === 0) return;
    if (width !== this.canvas.width || height !== this.canvas.height)
      this.renderer.setSize(width, height, false);
    this.orbit.aim(this.size.width / this.size.height);
    this.beforeDraw();
    if (smoothEdges) this.smoothing.render(this.renderer, this.scene, this.orbit.camera);
    else this.renderer.render(this.scene, this.orbit.camera);
  }

  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.screenRatio = devicePixelRatio;
      this.requestDraw();
      this.watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { once: true, signal: this.signal });
  }
}
