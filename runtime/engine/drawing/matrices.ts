import { mat4 } from "gl-matrix";
import type { Vector } from "./drawList";

// All are column-major and, unlike those of the OpenGL libraries, left-handed with depth from 0 to 1.

export type Edges = [left: number, right: number, bottom: number, top: number];

export interface Lens {
  eye: Vector;
  at: Vector;
  up: Vector;
  /** Vertical, in radians. */
  fov: number;
  aspect: number;
  near: number;
  far: number;
}

/** Scales, turns about z, x and y in that order, by radians, and moves. */
export interface Pose {
  position: Vector;
  scale: Vector;
  roll: number;
  pitch: number;
  yaw: number;
}

export function orthographic([left, right, bottom, top]: Edges, near: number, far: number): number[] {
  const width = right - left;
  const height = top - bottom;
  const depth = far - near;
  const [x, y, z] = [-(left + right) / width, -(bottom + top) / height, -near / depth];
  return [2 / width, 0, 0, 0, 0, 2 / height, 0, 0, 0, 0, 1 / depth, 0, x, y, z, 1];
}

export function perspective({ eye, at, up, fov, aspect, near, far }: Lens): number[] {
  const matrix: number[] = [];
  mat4.perspectiveZO(matrix, fov, aspect, near, far);
  // A left-handed camera sees the mirror image of what a right-handed one does.
  mat4.scale(matrix, matrix, [-1, 1, 1]);
  mat4.multiply(matrix, matrix, mat4.lookAt([], eye, at, up));
  return matrix;
}

export function poseMatrix({ position, scale, roll, pitch, yaw }: Pose): number[] {
  const matrix: number[] = [];
  mat4.fromTranslation(matrix, position);
  mat4.rotateY(matrix, matrix, yaw);
  mat4.rotateX(matrix, matrix, pitch);
  mat4.rotateZ(matrix, matrix, roll);
  mat4.scale(matrix, matrix, scale);
  return matrix;
}
