/** Distance from a dot to each tip of its diamond, which is halfway to the next dot. */
const tipDistance = 10;

export interface KolamOptions {
  /** The same seed always gives the same drawing. */
  seed: string;
  columns: number;
  rows: number;
  shape?: 'block' | 'diamond';
  /** The probability that the lines of two neighbouring dots cross instead of curving away. */
  crossing?: number;
}

export interface KolamPath {
  line: string;
  /** Zero-length strokes, to be drawn with round caps. */
  dots: string;
  width: number;
  height: number;
}

/** A deterministic hash of the text in [0, 1): FNV-1a, then a final mix. */
export function seededFraction(text: string): number {
  let hash = 2166136261;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 16777619);
  hash = Math.imul(hash ^ (hash >>> 15), 2246822507);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}

const tips = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/**
 * Generates a kolam, a South Indian pattern of lines looped round a grid of dots. Each dot gets a diamond. Where two
 * diamonds touch, either both keep their tips, so that the lines cross, or both tips become arcs.
 */
export function kolamPath({ seed, columns, rows, shape = 'block', crossing = 0.72 }: KolamOptions): KolamPath {
  // Offsets are measured from the centre, so that the pattern is symmetrical in both axes.
  const offsetX = (x: number) => Math.abs(x - (columns - 1) / 2);
  const offsetY = (y: number) => Math.abs(y - (rows - 1) / 2);
  const hasDot = (x: number, y: number) =>
    offsetX(x) < columns / 2 &&
    offsetY(y) < rows / 2 &&
    (shape === 'block' || offsetX(x) + offsetY(y) < Math.max(columns, rows) / 2);
  const crosses = (x: number, y: number, dx: number, dy: number) =>
    hasDot(x + dx, y + dy) && seededFraction(`${seed} ${offsetX(x + dx / 2)} ${offsetY(y + dy / 2)}`) < crossing;

  const half = tipDistance / 2;
  const radius = Math.hypot(half, half).toFixed(2);
  let line = '';
  let dots = '';
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      if (!hasDot(x, y)) continue;
      const centre = `M${(2 * x + 1) * tipDistance} ${(2 * y + 1) * tipDistance}`;
      dots += `${centre}h0`;
      line += `${centre}m-${half}-${half}`;
      // Go clockwise from the middle of one side to the middle of the next, either through the tip or along an arc.
      for (const [dx, dy] of tips) {
        line += crosses(x, y, dx, dy)
          ? `l${(dx - dy) * half} ${(dy + dx) * half} ${(-dx - dy) * half} ${(dx - dy) * half}`
          : `a${radius} ${radius} 0 0 1 ${-dy * tipDistance} ${dx * tipDistance}`;
      }
    }
  }
  return { line, dots, width: 2 * columns * tipDistance, height: 2 * rows * tipDistance };
}

/** The default logo: one line round five dots, which stand for five joined signals. */
export const logoKolam = kolamPath({ seed: 'logo', columns: 3, rows: 3, shape: 'diamond', crossing: 1 });
