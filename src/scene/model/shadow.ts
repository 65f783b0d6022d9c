import { Mesh, PlaneGeometry, type Quaternion, ShaderMaterial } from 'three';

const vertexShader = `varying vec2 vPlace;
varying vec3 vOnScreen;
void main() {
  vPlace = position.xz;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  // Behind everything, or it would cut across a corner that dips below it in a turn.
  gl_Position.z = 0.999 * gl_Position.w;
  vOnScreen = gl_Position.xyw;
}`;

const fragmentShader = `uniform float lift;
varying vec2 vPlace;
varying vec3 vOnScreen;
void main() {
  float near = 1.0 - smoothstep(0.0, 1.75, length(max(abs(vPlace) - 0.85, 0.0)));
  // It fades out before the edge of the picture would cut it off.
  vec2 room = smoothstep(0.0, 0.2, 1.0 - abs(vOnScreen.xy / vOnScreen.z));
  gl_FragColor = vec4(0.01, 0.01, 0.04, 0.5 * near * near * room.x * room.y / (1.0 + 2.5 * lift));
}`;

/** A soft shadow under the cube. It is one-sided, so it never hides the underside. */
export class Shadow extends Mesh<PlaneGeometry, ShaderMaterial> {
  constructor() {
    super(
      new PlaneGeometry(5.2, 5.2).rotateX(-Math.PI / 2).translate(0, -1.72, 0),
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms: { lift: { value: 0 } },
        transparent: true,
        depthWrite: false,
      }),
    );
    this.frustumCulled = false;
  }

  /** It stays on the desk: it turns as the cube does about the upright, and fades as the cube rises. */
  follow(lift: number, { y, w }: Quaternion): void {
    this.material.uniforms.lift.value = lift;
    this.quaternion.set(0, y, 0, w).normalize();
  }
}
