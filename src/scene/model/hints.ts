import { BackSide, BoxGeometry, InstancedBufferGeometry, Mesh, ShaderMaterial } from 'three';
import poseShader from './pose.glsl?raw';

const vertexShader = `${poseShader}
varying vec2 vPlace;
varying vec4 vColour;
void main() {
  mat4 toView = cubieToView();
  vec3 facing = mat3(toView) * normal;
  // Just far enough out to clear the cube, from wherever it is seen.
  float away = min(3.3 / length(facing.xy), 5.4) - 1.2;
  vec3 place = position * 0.8 - slot * 0.2 + normal * away;
  vPlace = uv - 0.5;
  vColour = vec4(tileAlong(normal).rgb, 0.92 * smoothstep(0.0, 0.2, -facing.z));
  gl_Position = dot(slot, normal) > 0.5 ? projectionMatrix * toView * vec4(place, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

const fragmentShader = `varying vec2 vPlace;
varying vec4 vColour;
void main() {
  float inside = 0.14 - length(max(abs(vPlace) - 0.3, 0.0));
  float rim = 1.0 - smoothstep(0.02, 0.05, inside);
  gl_FragColor = vec4(vColour.rgb * (1.0 - 0.3 * rim), vColour.a * clamp(inside / (fwidth(inside) + 0.001), 0.0, 1.0));
}`;

/** Copies of the hidden faces' tiles, floating behind the cube. They share the cubies' poses and colours. */
export function hintsFor(cubies: Mesh<InstancedBufferGeometry, ShaderMaterial>): Mesh {
  const { index, attributes } = new BoxGeometry();
  const { instanceCount } = cubies.geometry;
  const geometry = Object.assign(new InstancedBufferGeometry(), { index, attributes, instanceCount });
  for (const name of ['slot', 'tileX', 'tileY', 'tileZ'])
    geometry.setAttribute(name, cubies.geometry.getAttribute(name));
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: cubies.material.uniforms,
    side: BackSide,
    transparent: true,
    depthWrite: false,
  });
  return Object.assign(new Mesh(geometry, material), { frustumCulled: false });
}
