/** The part of Graphviz's json0 output that is used here. Positions are in points, and sizes in inches. */
export interface LayoutGeometry {
  /** Clusters, which have no position, and nodes. */
  objects?: { _gvid: number; name: string; pos?: string; width?: string; height?: string; shape?: string }[];
  edges?: RoutedEdge[];
}

interface RoutedEdge {
  tail: number;
  head: number;
  pos?: string;
}

type Point = [x: number, y: number];

const pointsPerInch = 72;
const sampleSpacing = 3;

const parsePoint = (text: string): Point => text.split(",").map(Number) as Point;

/** Returns points along a spline: an optional "s,x,y" and "e,x,y" for the arrows, then cubic Bézier control points. */
function* sampleSpline(spline: string): Generator<Point> {
  const controls = spline
    .split(" ")
    .filter((item) => !/^[se],/.test(item))
    .map(parsePoint);
  for (let i = 0; i + 3 < controls.length; i += 3) {
    const [a, b, c, d] = controls.slice(i, i + 4) as [Point, Point, Point, Point];
    const sampleCount = 8 + Math.hypot(d[0] - a[0], d[1] - a[1]) / sampleSpacing;
    for (let step = 0; step < sampleCount; step++) {
      const t = step / sampleCount;
      const u = 1 - t;
      const interpolate = (axis: 0 | 1): number =>
        u * u * u * a[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t * t * t * d[axis];
      yield [interpolate(0), interpolate(1)];
    }
  }
}

/** Returns the edges that pass through a node other than their endpoints. */
export function findCrossingEdges({ objects = [], edges = [] }: LayoutGeometry): RoutedEdge[] {
  const nodes = objects.flatMap(({ _gvid: id, pos, width, height, shape }) => {
    if (!pos) return [];
    const [x, y] = parsePoint(pos);
    const [radiusX, radiusY] = [(Number(width) * pointsPerInch) / 2, (Number(height) * pointsPerInch) / 2];
    return [{ id, x, y, radiusX, radiusY, isEllipse: !shape || shape === "ellipse" }];
  });
  const crossesNode = (spline: string, tail: number, head: number): boolean => {
    for (const [x, y] of sampleSpline(spline)) {
      for (const node of nodes) {
        const dx = Math.abs(x - node.x) / node.radiusX;
        const dy = Math.abs(y - node.y) / node.radiusY;
        if (dx < 1 && dy < 1 && node.id !== tail && node.id !== head && (!node.isEllipse || dx * dx + dy * dy < 1)) return true;
      }
    }
    return false;
  };
  return edges.filter(({ pos, tail, head }) => pos && crossesNode(pos, tail, head));
}
