import { type Camera, ConeGeometry, Group, Mesh, ShaderMaterial, TorusGeometry, Vector3 } from 'three';
import { layerAt, type Move } from '../cube/move.ts';

const RADIUS = 2.32;
const SWEEP = 1.15;

const vertexShader = `varying float vFacing;
void main() {
  vFacing = (normalMatrix * normal).z;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;
const fragmentShader = `varying float vFacing;
void main() { gl_FragColor = vec4(mix(vec3(0.3, 0.17, 0.8), vec3(0.72, 0.62, 1.0), vFacing * vFacing), 1.0); }`;

/** An arc round the layers that are to turn next. It runs anticlockwise about its own z, through its own y. */
export class Arrow extends Group {
  move: Move | undefined;
  /** A half turn has two heads. */
  private readonly secondHead: Mesh;

  constructor() {
    super();
    const material = new ShaderMaterial({ vertexShader, fragmentShader });
    const arc = new TorusGeometry(RADIUS, 0.1, 8, 20, SWEEP).rotateZ((Math.PI - SWEEP) / 2);
    const head = new ConeGeometry(0.28, 0.56, 14).translate(RADIUS, 0.2, 0).rotateZ((Math.PI + SWEEP) / 2);
    this.secondHead = new Mesh(head, material).rotateZ(-0.22);
    this.add(new Mesh(arc, material), new Mesh(head, material), this.secondHead);
  }

  /** Keeps it on the camera's side of the cube. */
  face(camera: Camera): void {
    this.visible = this.move !== undefined;
    if (!this.move) return;
    const { axis, layers, turns } = this.move;
    this.secondHead.visible = Math.abs(turns) === 2;
    const turning = [-1, 0, 1].filter((coordinate) => layers & layerAt(coordinate));
    this.position.set(0, 0, 0).setComponent(axis, (turning[0] + turning[turning.length - 1]) / 2);
    this.up.copy(camera.position).setComponent(axis, 0);
    this.lookAt(new Vector3().setComponent(axis, -Math.sign(turns)).add(this.position));
  }
}
