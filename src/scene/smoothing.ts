import {
  type Camera,
  Mesh,
  NearestFilter,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

const vertexShader = 'void main() { gl_Position = vec4(position, 1.0); }';
const fragmentShader = `uniform sampler2D picture;
void main() { gl_FragColor = texelFetch(picture, ivec2(gl_FragCoord.xy), 0); }`;

/**
 * Multisampling that can be skipped for a frame. The canvas's own cannot be turned off, and halves software
 * WebGL's speed.
 */
export class Smoothing {
  private readonly target = new WebGLRenderTarget(1, 1, {
    samples: 4,
    resolveDepthBuffer: false,
    minFilter: NearestFilter,
  });
  private readonly copy = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      depthTest: false,
      uniforms: { picture: { value: this.target.texture } },
    }),
  );

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.target.setSize(renderer.domElement.width, renderer.domElement.height);
    renderer.setRenderTarget(this.target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    renderer.render(this.copy, camera);
  }

  dispose(): void {
    this.target.dispose();
    this.copy.geometry.dispose();
    this.copy.material.dispose();
  }
}
