import { Mesh, PlaneGeometry, ShaderMaterial } from 'three';

const vertexShader = `varying vec2 vPlace;
void main() {
  vPlace = position.xz;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `varying vec2 vPlace;
void main() {
  float near = 1.0 - smoothstep(0.0, 1.75, length(max(abs(vPlace) - 0.85, 0.0)));
  gl_FragColor = vec4(0.01, 0.01, 0.04, 0.5 * near * near);
}`;

/** A soft shadow under the cube. It is one-sided, so it never hides the underside. */
export function shadow(): Mesh {
  const geometry = new PlaneGeometry(5.2, 5.2).rotateX(-Math.PI / 2).translate(0, -1.72, 0);
  return new Mesh(
    geometry,
    new ShaderMaterial({ vertexShader, fragmentShader, transparent: true, depthWrite: false }),
  );
}
