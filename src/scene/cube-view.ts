import type { Look, Tilt, View, ViewAction, Viewpoint } from '../app/view.ts';
import { Model, type Picture } from './model/model.ts';
import { type PointerListeners, Pointers } from './input/pointers.ts';
import { Surface } from './surface.ts';
import { TiltFollower } from './tilt.ts';

// They are fetched with the view, so that the page asks for one file.
export { animate } from './animator.ts';
export { OffscreenRenderer } from './offscreen.ts';
export { HOME } from './viewpoints.ts';
export type { Picture };

interface Listeners extends PointerListeners {
  /** The browser has taken the drawing context away, or given it back. */
  readonly onContext: (isLost: boolean) => void;
}

/** A 3D cube on a canvas of its own. It is shown a pose and holds no other state of the cube. */
export class CubeView implements View {
  private readonly model = new Model();
  private readonly lifetime = new AbortController();
  private readonly surface: Surface;
  private readonly pointers: Pointers;
  private readonly tilting = new TiltFollower(() => this.surface.requestDraw());
  private look: Look | undefined;
  private picture: Picture | undefined;

  /** Gives nothing where WebGL 2 is missing. */
  static create(host: HTMLElement, listeners: Listeners): CubeView | undefined {
    const canvas = document.createElement('canvas');
    // Opaque, so that the browser need not blend it over the page at each frame.
    const context = canvas.getContext('webgl2', { alpha: false, antialias: false });
    return context ? new CubeView(host.appendChild(canvas), context, listeners) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, listeners: Listeners) {
    const { signal } = this.lifetime;
    this.surface = new Surface(canvas, context, this.model.scene, signal, () => this.poseModel());
    this.pointers = new Pointers(canvas, this.surface.orbit, listeners);
    this.pointers.watch(signal);
    canvas.addEventListener('webglcontextlost', () => listeners.onContext(true), { signal });
    canvas.addEventListener('webglcontextrestored', () => listeners.onContext(false), { signal });
  }

  /** It is drawn with the next frame. */
  show(picture: Picture): void {
    if (picture.look !== this.look) this.setLook(picture.look);
    this.picture = picture;
    this.surface.isMoving = picture.partMove !== undefined || picture.finish !== undefined;
    this.surface.requestDraw();
  }

  tilt(tilt: Tilt | undefined): void {
    this.tilting.follow(tilt);
  }

  /** Draws what was last shown at once, at its best, and gives it as a PNG. */
  frame(): Promise<Blob | null> {
    return this.surface.snapshot();
  }

  act(action: ViewAction): void {
    this.surface.orbit.act(action);
  }

  lookFrom(viewpoint: Viewpoint | undefined): void {
    this.surface.orbit.lookFrom(viewpoint);
  }

  /** A drag belongs to the cube that was grabbed. */
  dropDrag(): void {
    this.pointers.dropDrag();
  }

  dispose(): void {
    this.pointers.dropDrag();
    this.tilting.follow(undefined);
    this.lifetime.abort();
    this.model.dispose();
    this.surface.dispose();
  }

  private poseModel(): void {
    if (this.picture) this.model.show(this.picture, this.tilting.rotationOf(this.picture));
    this.model.faceCamera(this.surface.orbit.camera);
  }

  private setLook(look: Look): void {
    this.look = look;
    this.surface.orbit.look = look;
    this.surface.matchBackground();
  }
}
