import { colourWith, luminance, toOklch } from './colour';

export const standardColour = '#8932c8';

/** The designed palette. A palette for another brand colour is generated to have the same contrasts. */
export const standardPalette = {
  /** Buttons and the call to action, under white text. */
  brand: standardColour,
  'brand-on-night': standardColour,
  'brand-deep': '#7326ab',
  'brand-line': '#a560d8',
  'brand-muted': '#f5ebff',
  /** Links and other text, on light backgrounds. */
  accent: standardColour,
  lilac: '#c79bff',
  night: '#0f0a19',
  'night-panel': '#181126',
  'night-line': '#2c2240',
  'night-muted': '#b4abc6',
  tint: '#f2edf6',
  line: '#ddd6e4',
  disabled: '#e4dced',
  field: '#857c93',
  muted: '#5b5368',
  ink: '#17101f',
};

export type Palette = typeof standardPalette;

/** The same for every brand. */
export const fixedColours = { white: '#ffffff', paper: '#fbfaf7', sand: '#ffe8c7' };

/** WCAG asks for a contrast of 4.5 for text. The extra allows for rounding each channel to a byte. */
const textContrast = 4.56;

/** WCAG's contrast is the ratio of two luminances, after this is added to each. */
const flare = 0.05;

/**
 * Each shade takes the brand's hue and the luminance of the standard shade, so that every contrast is preserved. The
 * brand colour itself is made darker or lighter only where its contrast would be too low.
 */
function makePalette(colour: string): Palette {
  const [own, standard] = [toOklch(colour), toOklch(standardColour)];
  const standardLuminance = luminance(standardColour);
  const clampLuminance = (min: number, max: number) => {
    const target = Math.min(max, Math.max(min, luminance(colour)));
    return target === luminance(colour) ? colour : colourWith(target, own);
  };
  const chromaScale = Math.min(1, own.c / standard.c) ** 0.6;
  const shade = (model: string, target = luminance(model)) =>
    colourWith(target, { h: own.h, c: toOklch(model).c * chromaScale });

  const lightestUnderWhite = (1 + flare) / textContrast - flare;
  const brand = clampLuminance(0, lightestUnderWhite);
  const onNight = clampLuminance(standardLuminance, lightestUnderWhite);
  /** The luminance that contrasts with this brand colour as `model` does with the standard one. */
  const sameContrastAs = (model: string) =>
    ((luminance(model) + flare) * (luminance(brand) + flare)) / (standardLuminance + flare) - flare;
  const deep = Math.min(sameContrastAs(standardPalette['brand-deep']), luminance(standardPalette['brand-deep']));
  const readableOnBrand = (luminance(onNight) + flare) * textContrast - flare;

  return {
    ...(Object.fromEntries(Object.entries(standardPalette).map(([name, model]) => [name, shade(model)])) as Palette),
    brand,
    'brand-on-night': onNight,
    // A button that is nearly black cannot get darker on hover, so it gets lighter.
    'brand-deep': colourWith(deep > 0.004 ? deep : luminance(brand) + 0.025, own),
    'brand-line': colourWith(sameContrastAs(standardPalette['brand-line']), own),
    'brand-muted': shade(
      standardPalette['brand-muted'],
      Math.max(readableOnBrand, luminance(standardPalette['brand-muted'])),
    ),
    // The accent is 10% darker than the standard one, because it also tints a chip's background, which costs contrast.
    accent: clampLuminance(0, standardLuminance * 0.9),
  };
}

/** The last palette is cached: making one takes milliseconds, and a mailing asks for it once for each recipient. */
let last = { colour: standardColour, palette: standardPalette };

export function paletteOf(colour = standardColour): Palette {
  if (colour === standardColour) return standardPalette;
  if (colour !== last.colour) last = { colour, palette: makePalette(colour) };
  return last.palette;
}

/** The CSS variables that `tokens.css` uses. `::backdrop` is listed because it inherits nothing in older browsers. */
export const paletteCss = (palette: Palette) =>
  `:root,::backdrop{${Object.entries(palette)
    .map(([name, value]) => `--${name}:${value}`)
    .join(';')}}`;
