export type Box = [x: number, y: number, width: number, depth: number, height: number];

/** Projects 3D coordinates, measured from the centre of a site, to an isometric SVG point. */
const project = (x: number, y: number, z: number) => `${x - y},${(x + y) / 2 - z}`;

/** A box on the ground, seen from a corner, with a line for each storey. */
export function IsometricBlock({ block: [x, y, width, depth, height] }: { block: Box }) {
  const [right, front] = [x + width, y + depth];
  const level = (z: number) => `${project(x, front, z)} ${project(right, front, z)} ${project(right, y, z)}`;
  const storeys = Array.from({ length: Math.ceil(height / 10) }, (_, storey) => `M${level(storey * 10)}`).join('');
  const roof = `M${level(height)} ${project(x, y, height)}z`;
  return (
    <>
      <path
        d={`M${level(0)}v${-height}L${project(x, y, height)} ${project(x, front, height)}z`}
        className="fill-surface"
      />
      <path d={storeys} opacity="0.4" />
      <path d={`M${project(right, front, 0)}v${-height}`} />
      <path d={roof} className="fill-line" />
    </>
  );
}
