import type { Look, Overlay, View, ViewAction, Viewpoint } from '../app/view.ts';
import { colours, type Scheme } from '../cube/scheme.ts';
import type { Pose } from '../timeline/pose.ts';
import { Arrow } from './arrow.ts';
import { Cubies } from './cubies.ts';
import { CycleArrows } from './cycle-arrows.ts';
import { hintsFor } from './hints.ts';
import { type Hands, Pointers } from './pointers.ts';
import { shadow } from './shadow.ts';
import { Surface } from './surface.ts';

// It is fetched with the view, so that the page asks for one file.
export { animateTurn } from './animator.ts';

/** Everything that decides what is drawn, apart from the camera. */
export interface Picture extends Pose {
  readonly scheme: Scheme;
  readonly look: Look;
  readonly overlay?: Overlay;
}

interface Listeners extends Hands {
  /** The browser has taken the drawing context away, or given it back. */
  readonly onContext: (isLost: boolean) => void;
}

/** A 3D cube on a canvas of its own. It is shown a pose and holds no other state of the cube. */
export class CubeView implements View {
  private readonly cubies = new Cubies();
  private readonly hints = hintsFor(this.cubies.mesh);
  private readonly arrow = new Arrow();
  private readonly cycles = new CycleArrows();
  private readonly lifetime = new AbortController();
  private readonly surface: Surface;
  private readonly pointers: Pointers;
  private shown: Picture | undefined;

  /** Gives nothing where WebGL 2 is missing. */
  static create(host: HTMLElement, listeners: Listeners): CubeView | undefined {
    const canvas = document.createElement('canvas');
    // Opaque, so that the browser need not blend it over the page at each frame.
    const context = canvas.getContext('webgl2', { alpha: false, antialias: false });
    return context ? new CubeView(host.appendChild(canvas), context, listeners) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, listeners: Listeners) {
    const { signal } = this.lifetime;
    this.surface = new Surface(canvas, context, signal, () => this.arrow.face(this.surface.orbit.camera));
    this.surface.scene.add(this.cubies.mesh, shadow(), this.hints, this.arrow, this.cycles);
    this.pointers = new Pointers(canvas, this.surface.orbit, listeners);
    this.pointers.watch(signal);
    canvas.addEventListener('webglcontextlost', () => listeners.onContext(true), { signal });
    canvas.addEventListener('webglcontextrestored', () => listeners.onContext(false), { signal });
  }

  /** It is drawn with the next frame. */
  show(picture: Picture): void {
    const { cube, partMove, scheme, look, overlay } = picture;
    const before = this.shown;
    if (look !== before?.look) this.setLook(look);
    if (
      cube !== before?.cube ||
      scheme !== before.scheme ||
      look !== before.look ||
      overlay !== before.overlay
    )
      this.cubies.paint(overlay?.colours ?? colours(cube, scheme), look, (place) =>
        overlay?.emphasis?.(place, cube[place]),
      );
    this.cubies.pose(partMove);
    this.arrow.move = partMove ? undefined : overlay?.arrow;
    this.cycles.show(partMove ? undefined : overlay?.cycles);
    this.shown = picture;
    this.surface.isTurning = partMove !== undefined;
    this.surface.requestDraw();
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
    this.lifetime.abort();
    this.cubies.letters.dispose();
    this.surface.dispose();
  }

  private setLook(look: Look): void {
    this.hints.visible = look.hints;
    this.surface.orbit.manner = look;
    this.surface.matchBackground();
  }
}
