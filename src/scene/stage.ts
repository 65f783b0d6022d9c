import { effect, untracked } from '@preact/signals-core';
import { gsap } from 'gsap/gsap-core';
import { Scene, WebGLRenderer } from 'three';
import { Orbit } from './orbit.ts';

/** The canvas. It draws when asked to, at most once a frame, and follows its host's size. */
export class Stage {
  readonly scene = new Scene();
  readonly orbit = new Orbit(() => this.requestDraw());
  private readonly renderer: WebGLRenderer;
  private size = { width: 0, height: 0 };
  private requested = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.draw();
    }).observe(canvas);
    this.watchPixelRatio();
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

  private draw(): void {
    const [width, height] = [this.size.width, this.size.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (width === 0 || height === 0) return;
    if (width !== this.canvas.width || height !== this.canvas.height)
      this.renderer.setSize(width, height, false);
    this.orbit.aim(this.size.width / this.size.height);
    this.renderer.render(this.scene, this.orbit.camera);
  }

  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.requestDraw();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }
}
