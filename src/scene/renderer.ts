import { LinearSRGBColorSpace, Mesh, type Object3D, type Scene, WebGLRenderer } from 'three';

export function newRenderer(canvas: HTMLCanvasElement, context: WebGL2RenderingContext): WebGLRenderer {
  const renderer = new WebGLRenderer({ canvas, context });
  // What is added later is drawn later, which is the order that the see-through parts need.
  renderer.sortObjects = false;
  // The shaders work on colours as CSS writes them, so nothing is converted.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  return renderer;
}

export function release(renderer: WebGLRenderer, scene: Scene): void {
  scene.traverse(disposeMesh);
  renderer.dispose();
  // Browsers allow only a few contexts, and would keep this one until its canvas is collected.
  if (!renderer.getContext().isContextLost()) renderer.forceContextLoss();
}

function disposeMesh(object: Object3D): void {
  if (!(object instanceof Mesh)) return;
  object.geometry.dispose();
  object.material.dispose();
}
