/** A measured value and its target. */
export interface Figure {
  name: string;
  value: number;
  atLeast?: number;
  atMost?: number;
  /** The raw measurements behind a ratio. */
  detail?: string;
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

export const meetsTarget = ({ value, atLeast = -Infinity, atMost = Infinity }: Figure) =>
  value >= atLeast && value <= atMost;

export function describe(figure: Figure): string {
  const { name, value, atLeast, atMost, detail = '' } = figure;
  const target = atLeast === undefined ? `<= ${atMost}` : `>= ${atLeast}`;
  return [
    meetsTarget(figure) ? 'ok  ' : 'MISS',
    name.padEnd(58),
    String(Number(value.toFixed(3))).padStart(7),
    target.padEnd(9),
    detail,
  ].join('  ');
}

export const ratio = (top: number, bottom: number, unit: string) => ({
  value: top / bottom,
  detail: `${top.toFixed(1)} ${unit} / ${bottom.toFixed(1)} ${unit}`,
});
