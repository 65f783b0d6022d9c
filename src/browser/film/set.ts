import type { FilmRequest } from '../../app/studio/film-port.ts';
import { type Easel, HOME } from '../../scene/cube-view.ts';
import { poseAt } from '../../timeline/pose.ts';

/** The page's own desk. A film is opaque. */
const DESK = { light: '#eff1f6', dark: '#252935' };

/** A canvas that shows any moment of the film. */
export class FilmSet {
  readonly canvas = document.createElement('canvas');
  private readonly pen: CanvasRenderingContext2D;

  constructor(
    private readonly easel: Easel,
    private readonly request: FilmRequest,
    side: number,
  ) {
    Object.assign(this.canvas, { width: side, height: side });
    const pen = this.canvas.getContext('2d', { willReadFrequently: request.kind === 'gif' });
    if (!pen) throw new Error('There is no 2D context.');
    this.pen = pen;
    pen.fillStyle = request.look.dark ? DESK.dark : DESK.light;
  }

  show(position: number, angles = HOME): void {
    const { recording, scheme, look, overlay } = this.request;
    this.pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    this.easel.draw({ ...poseAt(recording, position), scheme, look, overlay }, angles, this.pen);
    if (this.easel.isLost) throw new Error('The WebGL context is lost.');
  }

  pixels(): Uint8ClampedArray<ArrayBuffer> {
    return this.pen.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }
}
