/** Red, green and blue as amounts of light, from 0 to 1. */
type Light = number[];

const toLight = (hex: string): Light =>
  [1, 3, 5].map((at) => {
    const value = Number.parseInt(hex.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });

const hexOf = (bytes: number[]) => `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;

const toHex = (light: Light) =>
  hexOf(
    light.map((amount) => {
      const value = amount <= 0.0031308 ? amount * 12.92 : 1.055 * amount ** (1 / 2.4) - 0.055;
      return Math.round(Math.min(1, Math.max(0, value)) * 255);
    }),
  );

/** `#rrggbb` from the ways that a brand guide or a design tool writes a colour. */
export function readColour(typed: string): string | undefined {
  const [, digits] = /^#?\s*([0-9a-f]{3}|[0-9a-f]{6})(?:(?<=\w{6})ff)?;?$/.exec(typed.trim().toLowerCase()) ?? [];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  const bytes = /^(?:rgb ?\(? ?)?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3}) ?\)?;?$/i
    .exec(typed.trim())
    ?.slice(1)
    .map(Number);
  return bytes?.every((byte) => byte < 256) ? hexOf(bytes) : undefined;
}

const dot = (weights: number[], values: number[]) =>
  weights.reduce((sum, weight, index) => sum + weight * (values[index] ?? 0), 0);
const times = (matrix: number[][], values: number[]) => matrix.map((row) => dot(row, values));

const luminanceOf = (light: Light) => dot([0.2126, 0.7152, 0.0722], light);

/** As WCAG defines it. Contrast depends on nothing else. */
export const luminance = (hex: string) => luminanceOf(toLight(hex));

export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

// The matrices of the Oklab colour space, in which a hue looks the same at every lightness.
const lightToCones = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const conesToLab = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];
const labToCones = [
  [1, 0.3963377774, 0.2158037573],
  [1, -0.1055613458, -0.0638541728],
  [1, -0.0894841775, -1.291485548],
];
const conesToLight = [
  [4.0767416621, -3.3077115913, 0.2309699292],
  [-1.2684380046, 2.6097574011, -0.3413193965],
  [-0.0041960863, -0.7034186147, 1.707614701],
];

interface Tinge {
  chroma: number;
  /** In radians. */
  hue: number;
}

export function tingeOf(hex: string): Tinge {
  const [, a = 0, b = 0] = times(conesToLab, times(lightToCones, toLight(hex)).map(Math.cbrt));
  return { chroma: Math.hypot(a, b), hue: Math.atan2(b, a) };
}

function lightOf(lightness: number, { chroma, hue }: Tinge): Light {
  const cones = times(labToCones, [lightness, chroma * Math.cos(hue), chroma * Math.sin(hue)]);
  return times(
    conesToLight,
    cones.map((cone) => cone ** 3),
  );
}

/** The greatest value up to `most` that fits. */
function greatest(most: number, fits: (value: number) => boolean): number {
  let [low, high] = [0, most];
  for (let step = 0; step < 16; step++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** The colour of that luminance and hue, with as much of the chroma as a screen can show. */
export function colourWith(wanted: number, { chroma, hue }: Tinge): string {
  function at(chroma: number): Light {
    const lightness = greatest(1, (value) => luminanceOf(lightOf(value, { chroma, hue })) <= wanted);
    return lightOf(lightness, { chroma, hue });
  }
  return toHex(at(greatest(chroma, (value) => at(value).every((amount) => amount >= 0 && amount <= 1))));
}
