import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import { FRAMES } from '../cube/geometry.ts';

const HALF_WIDTH = 0.5;
const EDGE_RADIUS = 0.072;
/** Across a face: the rim's outer edge, the two ends of the flat middle, the other rim's outer edge. */
const STATIONS = [-2, -1, 1, 2];
const GRID = STATIONS.flatMap((row) => STATIONS.map((column) => [column, row]));
const RIM_CELLS = [0, 1, 2, 4, 6, 8, 9, 10];
const MIDDLE_CORNERS = [5, 6, 9, 10];

type Frame = (typeof FRAMES)['U'];
type Vertex = Record<'position' | 'normal' | 'facing' | 'across' | 'isMiddle', readonly number[]>;

/**
 * A rounded box of 108 triangles; its tiles are shaded, not modelled, which keeps software WebGL quick.
 * Each face's flat middle has vertices of its own, so that the shader can drop it while it is hidden.
 */
export function cubieGeometry(): BufferGeometry {
  const geometry = new BufferGeometry();
  const frames = Object.values(FRAMES);
  const vertices = frames.flatMap((frame) => [
    ...GRID.map((station) => vertexAt(frame, station, 0)),
    ...MIDDLE_CORNERS.map((corner) => vertexAt(frame, GRID[corner], 1)),
  ]);
  for (const name of Object.keys(vertices[0]) as (keyof Vertex)[]) {
    const values = vertices.flatMap((vertex) => vertex[name]);
    geometry.setAttribute(name, new Float32BufferAttribute(values, vertices[0][name].length));
  }
  const face = [
    ...RIM_CELLS.flatMap((cell) => quad(cell, 4, cell === 0 || cell === 10)),
    ...quad(16, 2, true),
  ];
  return geometry.setIndex(frames.flatMap((_, index) => face.map((corner) => corner + index * 20)));
}

// A corner cell is split along the line that runs out to the corner, so that it bulges evenly.
function quad(first: number, stride: number, splitsFromFirst: boolean): number[] {
  const [a, b, c, d] = [first, first + stride, first + stride + 1, first + 1];
  return splitsFromFirst ? [a, b, c, a, c, d] : [a, b, d, b, c, d];
}

function vertexAt({ normal, right, down }: Frame, [column, row]: number[], isMiddle: number): Vertex {
  const along = (x: number, y: number): Vector3 =>
    new Vector3(...normal).addScaledVector(new Vector3(...right), x).addScaledVector(new Vector3(...down), y);
  const outward = along(Math.trunc(column / 2), Math.trunc(row / 2)).normalize();
  const core = along(Math.sign(column), Math.sign(row)).multiplyScalar(HALF_WIDTH - EDGE_RADIUS);
  const position = core.addScaledVector(outward, EDGE_RADIUS).toArray();
  return { position, normal: outward.toArray(), facing: normal, across: right, isMiddle: [isMiddle] };
}
