/** A point's distance from an outline, negative inside it. In pixels from the sprite's centre, y up. */
export type Shape = (x: number, y: number) => number;

type Point = readonly [x: number, y: number];

export function circle(radius: number, centreX = 0, centreY = 0): Shape {
  return (x, y) => Math.hypot(x - centreX, y - centreY) - radius;
}

export function ellipse(a: number, b: number, centreX = 0, centreY = 0): Shape {
  return outline(around(48, (angle) => [centreX + a * Math.cos(angle), centreY + b * Math.sin(angle)]));
}

/** Takes `x, y, x, y…`, as `blob` and `line` do. */
export function polygon(...coordinates: number[]): Shape {
  return outline(pairs(coordinates));
}

/** A smooth closed curve through points. A point given twice is a corner. */
export function blob(...coordinates: number[]): Shape {
  const points = pairs(coordinates);
  return outline(spline(points.length, (index) => points[(index + points.length) % points.length]));
}

/** A smooth open curve through points. */
export function line(width: number, ...coordinates: number[]): Shape {
  const points = pairs(coordinates);
  const last = points.length - 1;
  const path = [...spline(last, (index) => points[Math.max(0, Math.min(index, last))]), points[last]];
  return (x, y) => Math.min(...path.slice(1).map((to, i) => toSegment(x, y, path[i], to))) - width / 2;
}

/** Its first tip points right. */
export function star(tips: number, outer: number, inner: number): Shape {
  return outline(
    around(tips * 2, (angle, index) => {
      const radius = index % 2 ? inner : outer;
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    }),
  );
}

export function grow(shape: Shape, by: number): Shape {
  return (x, y) => shape(x, y) - by;
}

/** A band along a shape's outline. */
export function edge(shape: Shape, width: number): Shape {
  return (x, y) => Math.abs(shape(x, y)) - width / 2;
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => Math.min(...shapes.map((shape) => shape(x, y)));
}

export function within(shape: Shape, limit: Shape): Shape {
  return (x, y) => Math.max(shape(x, y), limit(x, y));
}

export function without(shape: Shape, hole: Shape): Shape {
  return (x, y) => Math.max(shape(x, y), -hole(x, y));
}

/** The right half, and its reflection on the left. */
export function mirrorX(shape: Shape): Shape {
  return (x, y) => shape(Math.abs(x), y);
}

/** The top half, and its reflection below. */
export function mirrorY(shape: Shape): Shape {
  return (x, y) => shape(x, Math.abs(y));
}

/** Copies of a shape that lies to the right, evenly around the centre. */
export function radial(count: number, shape: Shape, turn = 0): Shape {
  const sector = (2 * Math.PI) / count;
  return (x, y) => {
    const angle = Math.atan2(y, x) - turn * sector;
    const folded = angle - sector * Math.round(angle / sector);
    return shape(Math.hypot(x, y) * Math.cos(folded), Math.hypot(x, y) * Math.sin(folded));
  };
}

function outline(points: readonly Point[]): Shape {
  return (x, y) => {
    let distance = Infinity;
    let isInside = false;
    points.forEach((from, index) => {
      const to = points[(index + 1) % points.length];
      distance = Math.min(distance, toSegment(x, y, from, to));
      const spansRow = from[1] > y !== to[1] > y;
      if (spansRow && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]))
        isInside = !isInside;
    });
    return isInside ? -distance : distance;
  };
}

function toSegment(x: number, y: number, [x1, y1]: Point, [x2, y2]: Point): number {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
  return Math.sqrt((x - x1 - along * dx) ** 2 + (y - y1 - along * dy) ** 2);
}

/** Samples a Catmull-Rom spline. */
function spline(spans: number, pointAt: (index: number) => Point): Point[] {
  const steps = 6;
  return Array.from({ length: spans * steps }, (_, sample) => {
    const t = (sample % steps) / steps;
    const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => pointAt(Math.floor(sample / steps) + offset));
    if (b[0] === c[0] && b[1] === c[1]) return b;
    const along = (i: 0 | 1): number =>
      b[i] +
      (t / 2) *
        (c[i] - a[i] + t * (2 * a[i] - 5 * b[i] + 4 * c[i] - d[i] + t * (3 * (b[i] - c[i]) + d[i] - a[i])));
    return [along(0), along(1)];
  });
}

function around(count: number, pointAt: (angle: number, index: number) => Point): Point[] {
  return Array.from({ length: count }, (_, index) => pointAt((2 * Math.PI * index) / count, index));
}

function pairs(coordinates: readonly number[]): Point[] {
  return Array.from({ length: coordinates.length / 2 }, (_, i) => [
    coordinates[2 * i],
    coordinates[2 * i + 1],
  ]);
}
