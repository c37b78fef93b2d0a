type Cluster = [x: number, y: number, columns: number, rows: number];

const pitch = 9;
const dots = ([x, y, columns, rows]: Cluster) =>
  Array.from(
    { length: columns * rows },
    (_, dot) =>
      `M${x + ((dot % columns) - (columns - 1) / 2) * pitch} ${y + (Math.floor(dot / columns) - (rows - 1) / 2) * pitch}h0`,
  ).join('');

const offices = Array.from({ length: 14 }, (_, index): Cluster => {
  const angle = (index * Math.PI) / 7;
  return [Math.round(160 + 135 * Math.cos(angle)), Math.round(90 + 72 * Math.sin(angle)), 2, 2];
});

/** In each shape the first cluster is circled, and a line joins it to every other cluster. */
const shapes = {
  blocks: [
    [160, 90, 4, 4],
    [58, 42, 11, 7],
    [49, 134, 9, 8],
    [165, 24, 9, 3],
    [156, 156, 11, 3],
    [271, 51, 9, 9],
    [267, 143, 10, 6],
  ],
  room: [
    [160, 105, 4, 3],
    [112, 48, 2, 1],
    [208, 48, 3, 1],
  ],
  spokes: [[160, 90, 5, 4], ...offices],
} satisfies Record<string, Cluster[]>;

export function EstateShape({ shape }: { shape: keyof typeof shapes }) {
  const clusters: Cluster[] = shapes[shape];
  const [x, y] = clusters[0] ?? [0, 0];
  return (
    <svg aria-hidden="true" viewBox="0 0 320 180" className="mx-auto w-full max-w-sm" strokeLinecap="round">
      <path d={clusters.map(([toX, toY]) => `M${x} ${y}L${toX} ${toY}`).join('')} className="stroke-accent/30" />
      <circle cx={x} cy={y} r="32" className="fill-panel stroke-safe" />
      {/* A wide stroke in the panel's colour keeps the lines from showing between the dots. */}
      <path d={clusters.map(dots).join('')} strokeWidth="14" className="stroke-panel" />
      <path d={clusters.map(dots).join('')} strokeWidth="4" className="stroke-accent" />
    </svg>
  );
}
