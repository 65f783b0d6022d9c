import type { FilmRequest } from '../../app/studio/film-port.ts';
import { type OffscreenRenderer, HOME } from '../../scene/cube-view.ts';
import { poseAt } from '../../timeline/pose.ts';

/** The colours behind the cube on the page. A film has no transparency. */
const BACKGROUND = { light: '#eff1f6', dark: '#252935' };

/** A canvas that shows any moment of the film. */
export class FrameRenderer {
  readonly canvas = document.createElement('canvas');
  private readonly context: CanvasRenderingContext2D;

  constructor(
    private readonly offscreen: OffscreenRenderer,
    private readonly request: FilmRequest,
    side: number,
  ) {
    Object.assign(this.canvas, { width: side, height: side });
    const context = this.canvas.getContext('2d', { willReadFrequently: request.kind === 'gif' });
    if (!context) throw new Error('There is no 2D context.');
    this.context = context;
    context.fillStyle = request.look.dark ? BACKGROUND.dark : BACKGROUND.light;
  }

  show(position: number, angles = HOME): void {
    const { recording, scheme, look, overlay } = this.request;
    this.context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    this.offscreen.draw({ ...poseAt(recording, position), scheme, look, overlay }, angles, this.context);
    if (this.offscreen.isLost) throw new Error('The WebGL context is lost.');
  }

  pixels(): Uint8ClampedArray<ArrayBuffer> {
    return this.context.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }
}
