import {
  type BufferGeometry,
  type Camera,
  ConeGeometry,
  Group,
  Mesh,
  ShaderMaterial,
  TorusGeometry,
  Vector3,
} from 'three';
import { layerAt, type Move } from '../../cube/move.ts';

/** From the middle of the cube to the middle of the shaft, which lies just above the stickers. */
const HEIGHT = 1.68;
const BEND_RADIUS = 0.4;
const BEND_SEGMENTS = 10;
const SHAFT_RADIUS = 0.11;
const TAIL_AT = -0.9;
const HEAD_AT = -0.4;
const HEAD_LENGTH = 0.85;

const vertexShader = `varying float vFacing;
void main() {
  vFacing = (normalMatrix * normal).z;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;
const fragmentShader = `varying float vFacing;
void main() { gl_FragColor = vec4(mix(vec3(0.3, 0.17, 0.85), vec3(0.66, 0.55, 1.0), vFacing * vFacing), 1.0); }`;

/** It lies along the layers that are to turn next: up its own +x side, over the edge, and along its own top. */
export class Arrow extends Group {
  move: Move | undefined;
  /** A half turn has two heads. */
  private readonly secondHead: Mesh;

  constructor() {
    super();
    const material = new ShaderMaterial({ vertexShader, fragmentShader });
    // A flat head keeps its shape when it points away from the camera.
    const head = new ConeGeometry(0.46, HEAD_LENGTH, 16)
      .scale(0.22, 1, 1)
      .rotateZ(Math.PI / 2)
      .translate(HEAD_AT - HEAD_LENGTH / 2, HEIGHT, 0);
    this.secondHead = new Mesh(head, material).translateX(HEAD_LENGTH);
    this.add(new Mesh(shaft(), material), new Mesh(head, material), this.secondHead);
  }

  /** Keeps it on the two sides of the layer that the camera sees. */
  faceCamera(camera: Camera): void {
    this.visible = this.move !== undefined;
    if (!this.move) return;
    const { axis, layers, turns } = this.move;
    const turning = [-1, 0, 1].filter((coordinate) => layers & layerAt(coordinate));
    const turnAxis = new Vector3().setComponent(axis, -Math.sign(turns));
    const sides = [1, 2].flatMap((step) =>
      [1, -1].map((sign) => new Vector3().setComponent((axis + step) % 3, sign)),
    );
    // The head's side counts for more than the tail's.
    const nearness = (top: Vector3): number =>
      top.clone().cross(turnAxis).addScaledVector(top, 1.5).dot(camera.position);
    this.secondHead.visible = Math.abs(turns) === 2;
    this.position.set(0, 0, 0).setComponent(axis, (turning[0] + turning[turning.length - 1]) / 2);
    this.up.copy(sides.sort((a, b) => nearness(b) - nearness(a))[0]);
    this.lookAt(turnAxis.add(this.position));
    this.updateMatrixWorld();
  }
}

/** A quarter of a ring, with its two ends drawn out straight. */
function shaft(): BufferGeometry {
  const bendAt = HEIGHT - BEND_RADIUS;
  const ring = new TorusGeometry(BEND_RADIUS, SHAFT_RADIUS, 8, BEND_SEGMENTS, Math.PI / 2).translate(
    bendAt,
    bendAt,
    0,
  );
  const { position } = ring.attributes;
  for (let first = 0; first < position.count; first += BEND_SEGMENTS + 1) {
    position.setY(first, TAIL_AT);
    position.setX(first + BEND_SEGMENTS, HEAD_AT);
  }
  return ring;
}
