import type { OffscreenRenderer } from '../scene/offscreen.ts';
import type { Picture } from '../scene/model/model.ts';
import { DEGREES_PER_PX, HOME, MOST_PITCH } from '../scene/viewpoints.ts';
import { make } from './dom.ts';

/** Every WebGL 2 device can draw this many pixels a side. */
const MOST_PIXELS = 2048;

/** A player's own canvas, and the side from which it shows the cube. */
export class Stage {
  readonly canvas = make('canvas', {
    role: 'img',
    tabindex: 0,
    width: 0,
    height: 0,
    'aria-describedby': 'keys',
  });
  private angles = HOME;
  private size = { width: 0, height: 0 };
  private lastPointer: PointerEvent | undefined;
  private anglesAtPress = HOME;

  constructor(private readonly onChange: () => void) {
    const { canvas } = this;
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.drag(event));
    canvas.addEventListener('pointerup', () => this.letGo(this.angles));
    // The browser has taken the finger to scroll the page, so it was never meant for the cube.
    canvas.addEventListener('pointercancel', () => this.letGo(this.anglesAtPress));
    canvas.addEventListener('dblclick', () => this.goHome());
    canvas.addEventListener('contextrestored', onChange);
  }

  orbit(yaw: number, pitch: number): void {
    const pitched = Math.max(-MOST_PITCH, Math.min(this.angles.pitch + pitch, MOST_PITCH));
    this.angles = { yaw: this.angles.yaw + yaw, pitch: pitched };
    this.onChange();
  }

  goHome(): void {
    this.angles = HOME;
    this.onChange();
  }

  resize(size: DOMRectReadOnly): void {
    this.size = size;
    this.onChange();
  }

  draw(offscreen: OffscreenRenderer, picture: Picture): void {
    const ratio = Math.min(devicePixelRatio, MOST_PIXELS / Math.max(this.size.width, this.size.height));
    const width = Math.round(this.size.width * ratio);
    const height = Math.round(this.size.height * ratio);
    const context = this.canvas.getContext('2d');
    if (!context || width === 0 || height === 0) return;
    if (width !== this.canvas.width || height !== this.canvas.height)
      Object.assign(this.canvas, { width, height });
    context.clearRect(0, 0, width, height);
    offscreen.draw(picture, this.angles, context);
  }

  /** Clears the picture and frees its memory. */
  empty(): void {
    if (this.canvas.width > 0) Object.assign(this.canvas, { width: 0, height: 0 });
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.lastPointer = event;
    this.anglesAtPress = this.angles;
    if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
  }

  private drag(event: PointerEvent): void {
    const { lastPointer } = this;
    if (lastPointer?.pointerId !== event.pointerId) return;
    this.lastPointer = event;
    this.orbit(
      (lastPointer.clientX - event.clientX) * DEGREES_PER_PX,
      (event.clientY - lastPointer.clientY) * DEGREES_PER_PX,
    );
  }

  private letGo(angles: typeof HOME): void {
    if (!this.lastPointer) return;
    this.lastPointer = undefined;
    this.angles = angles;
    this.onChange();
  }
}
