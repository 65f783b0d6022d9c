import { Float32BufferAttribute, InstancedBufferGeometry, Vector3 } from 'three';
import { FRAMES } from '../../cube/geometry.ts';

export const EDGE_RADIUS = 0.072;
/** Across a face: the rim's outer edge, the two ends of the flat middle, the other rim's outer edge. */
const GRID_LINES = [-2, -1, 1, 2];
const GRID = GRID_LINES.flatMap((row) => GRID_LINES.map((column) => [column, row]));
/** The first vertex of each of a face's nine cells. */
const CELLS = [0, 1, 2, 4, 5, 6, 8, 9, 10];

type Frame = (typeof FRAMES)['U'];
type Vertex = Record<'position' | 'normal' | 'facing' | 'across' | 'rim', readonly number[]>;

/** A rounded box of 108 triangles. Its tiles are shaded, not modelled, which keeps software WebGL quick. */
export function cubieGeometry(): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  const frames = Object.values(FRAMES);
  const vertices = frames.flatMap((frame) => GRID.map((gridPoint) => vertexAt(frame, gridPoint)));
  for (const name of Object.keys(vertices[0]) as (keyof Vertex)[]) {
    geometry.setAttribute(
      name,
      new Float32BufferAttribute(
        vertices.flatMap((vertex) => vertex[name]),
        3,
      ),
    );
  }
  return geometry.setIndex(
    frames.flatMap((_, face) => CELLS.flatMap(quad).map((corner) => corner + face * GRID.length)),
  );
}

// A corner cell is split along the line that runs out to the corner, so that it bulges evenly.
function quad(cell: number): number[] {
  const corners = cell % 5 === 0 ? [0, 4, 5, 0, 5, 1] : [0, 4, 1, 4, 5, 1];
  return corners.map((corner) => cell + corner);
}

function vertexAt({ normal: facing, right, down }: Frame, [column, row]: number[]): Vertex {
  const along = (x: number, y: number): Vector3 =>
    new Vector3(...right).multiplyScalar(x).addScaledVector(new Vector3(...down), y);
  const rim = along(Math.trunc(column / 2), Math.trunc(row / 2));
  const normal = new Vector3(...facing).add(rim).normalize();
  const core = new Vector3(...facing)
    .add(along(Math.sign(column), Math.sign(row)))
    .multiplyScalar(0.5 - EDGE_RADIUS);
  const position = core.addScaledVector(normal, EDGE_RADIUS).toArray();
  return { position, normal: normal.toArray(), facing, across: right, rim: rim.toArray() };
}
