// Vectors and symmetric matrices in three dimensions.
import { type Vector, vector } from '../cube/geometry.ts';

export type Matrix = readonly [Vector, Vector, Vector];

export const ZERO: Vector = [0, 0, 0];

/** `a + weight × b`. */
export function added(a: Vector, b: Vector, weight = 1): Vector {
  return [a[0] + weight * b[0], a[1] + weight * b[1], a[2] + weight * b[2]];
}

export function scaled(a: Vector, factor: number): Vector {
  return added(ZERO, a, factor);
}

export function difference(a: Vector, b: Vector): Vector {
  return added(a, b, -1);
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function average(vectors: readonly Vector[]): Vector {
  return vectors.reduce((total, each) => added(total, each, 1 / vectors.length), ZERO);
}

export function diagonal([x, y, z]: Vector): Matrix {
  return [
    [x, 0, 0],
    [0, y, 0],
    [0, 0, z],
  ];
}

export function outerSquare(a: Vector): Matrix {
  return [scaled(a, a[0]), scaled(a, a[1]), scaled(a, a[2])];
}

/** `a + weight × b`. */
export function matrixSum(a: Matrix, b: Matrix, weight = 1): Matrix {
  return [added(a[0], b[0], weight), added(a[1], b[1], weight), added(a[2], b[2], weight)];
}

export function scaledMatrix(matrix: Matrix, factor: number): Matrix {
  return [scaled(matrix[0], factor), scaled(matrix[1], factor), scaled(matrix[2], factor)];
}

export function times(matrix: Matrix, a: Vector): Vector {
  return vector((axis) => dot(matrix[axis], a));
}

export function determinant([a, b, c]: Matrix): number {
  return dot(a, cross(b, c));
}

export function inverse(matrix: Matrix): Matrix {
  const [a, b, c] = matrix;
  return scaledMatrix([cross(b, c), cross(c, a), cross(a, b)], 1 / determinant(matrix));
}

function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}
