import type { WebGLRenderer } from 'three';
import { CubeCamera } from './camera.ts';
import { Model, type Picture } from './model/model.ts';
import { newRenderer, release } from './renderer.ts';
import type { Angles } from './viewpoints.ts';

/** Draws cubes off screen and copies them to 2D canvases, so that one WebGL context serves any number. */
export class OffscreenRenderer {
  private readonly model = new Model();
  private readonly camera = new CubeCamera();

  /** Gives nothing where WebGL 2 is missing. */
  static create(): OffscreenRenderer | undefined {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
    const context = canvas.getContext('webgl2', { alpha: true, antialias: true });
    return context && !context.isContextLost()
      ? new OffscreenRenderer(newRenderer(canvas, context))
      : undefined;
  }

  private constructor(private readonly renderer: WebGLRenderer) {
    renderer.setScissorTest(true);
  }

  /** The browser has taken the context away, and nothing more is drawn. */
  get isLost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  /** Draws the cube over what the context's canvas already shows. */
  draw(picture: Picture, angles: Angles, context: CanvasRenderingContext2D): void {
    const { width, height } = context.canvas;
    this.useCorner(width, height);
    this.model.show(picture);
    this.camera.aim({ ...angles, zoom: 1 }, width / height, picture.look.hints);
    this.model.faceCamera(this.camera);
    this.renderer.render(this.model.scene, this.camera);
    context.drawImage(this.renderer.domElement, 0, 0, width, height, 0, 0, width, height);
  }

  dispose(): void {
    this.model.dispose();
    release(this.renderer, this.model.scene);
  }

  /** The buffer only grows, since resizing it between pictures of different sizes would be slow. */
  private useCorner(width: number, height: number): void {
    const buffer = this.renderer.domElement;
    if (width > buffer.width || height > buffer.height)
      this.renderer.setSize(Math.max(width, buffer.width), Math.max(height, buffer.height), false);
    this.renderer.setViewport(0, buffer.height - height, width, height);
    this.renderer.setScissor(0, buffer.height - height, width, height);
  }
}
