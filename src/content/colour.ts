import {
  displayable,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  type Oklch,
  useMode as registerMode,
  wcagLuminance,
} from 'culori/fn';

// `culori/fn` knows only the colour spaces that are registered, which keeps the others out of the desk's bundle.
registerMode(modeRgb);
registerMode(modeLrgb);

/** Converts to Oklch, a colour space in which a hue looks the same at every lightness. */
export const toOklch = registerMode(modeOklch) as (hex: string) => Oklch;

/** Relative luminance, from 0 to 1, as WCAG defines it. The contrast of two colours depends on nothing else. */
export const luminance = (colour: string | Oklch) => wcagLuminance(colour);

/** Reads a colour as `#rrggbb`. It accepts spellings from brand guides that are not valid CSS, such as `17 51 85`. */
export function readColour(typed: string): string | undefined {
  const text = typed.trim().toLowerCase();
  const [, digits] = /^#?\s*([0-9a-f]{3}|[0-9a-f]{6})(?:(?<=\w{6})ff)?;?$/.exec(text) ?? [];
  if (digits) return formatHex(`#${digits}`);
  const channels = /^(?:rgb ?\(? ?)?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3}) ?\)?;?$/.exec(text)?.slice(1).map(Number);
  return channels?.every((channel) => channel < 256) ? formatHex(`rgb(${channels.join(' ')})`) : undefined;
}

/** Binary search for the greatest value from 0 to `max` that passes `fits`. */
function greatest(max: number, fits: (value: number) => boolean): number {
  let [low, high] = [0, max];
  for (let step = 0; step < 16; step++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * The colour with this luminance and hue, and as much of the chroma as sRGB can show.
 * Culori's `clampChroma` keeps Oklch lightness instead of luminance, which would change the contrast.
 */
export function colourWith(targetLuminance: number, { c: maxChroma, h }: Pick<Oklch, 'c' | 'h'>): string {
  function withChroma(c: number): Oklch {
    const l = greatest(1, (l) => luminance({ mode: 'oklch', l, c, h }) <= targetLuminance);
    return { mode: 'oklch', l, c, h };
  }
  return formatHex(withChroma(greatest(maxChroma, (c) => displayable(withChroma(c)))));
}
