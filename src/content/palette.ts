import { colourWith, luminance, tingeOf } from './colour';

export const standardColour = '#8932c8';

/** The palette as it was designed. Every other is made to match it in contrast. */
export const standardPalette = {
  /** Buttons and the call to action, under white text. */
  brand: standardColour,
  'brand-on-night': standardColour,
  'brand-deep': '#7326ab',
  'brand-line': '#a560d8',
  'brand-muted': '#f5ebff',
  /** Links and other text, on light grounds. */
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

/** A little over the 4.5 that text needs, for what rounding to whole bytes may take away. */
const textContrast = 4.56;

/** Contrast is a ratio of luminances with this added to each. */
const flare = 0.05;

/**
 * Each shade takes the colour's hue and keeps the luminance of its standard one, and with it every contrast.
 * The colour itself is used as given wherever it can be read, and is made darker or lighter only where it cannot.
 */
function makePalette(colour: string): Palette {
  const [own, standard] = [tingeOf(colour), tingeOf(standardColour)];
  const standardLevel = luminance(standardColour);
  const within = (least: number, most: number) => {
    const level = Math.min(most, Math.max(least, luminance(colour)));
    return level === luminance(colour) ? colour : colourWith(level, own);
  };
  const strength = Math.min(1, own.chroma / standard.chroma) ** 0.6;
  const shade = (model: string, level = luminance(model)) =>
    colourWith(level, { hue: own.hue, chroma: tingeOf(model).chroma * strength });

  const lightestUnderWhite = (1 + flare) / textContrast - flare;
  const [brand, onNight] = [within(0, lightestUnderWhite), within(standardLevel, lightestUnderWhite)];
  /** The luminance that contrasts with this brand colour as `model` does with the standard one. */
  const beside = (model: string) =>
    ((luminance(model) + flare) * (luminance(brand) + flare)) / (standardLevel + flare) - flare;
  const deep = Math.min(beside(standardPalette['brand-deep']), luminance(standardPalette['brand-deep']));
  const readableOnBrand = (luminance(onNight) + flare) * textContrast - flare;

  return {
    ...(Object.fromEntries(Object.entries(standardPalette).map(([name, model]) => [name, shade(model)])) as Palette),
    brand,
    'brand-on-night': onNight,
    // There is nothing deeper than black, so a button of nearly that colour lightens under the pointer.
    'brand-deep': colourWith(deep > 0.004 ? deep : luminance(brand) + 0.025, own),
    'brand-line': colourWith(beside(standardPalette['brand-line']), own),
    'brand-muted': shade(
      standardPalette['brand-muted'],
      Math.max(readableOnBrand, luminance(standardPalette['brand-muted'])),
    ),
    // A chip's ground is tinged with its text's colour, and some hues darken it more than the standard one does.
    accent: within(0, standardLevel * 0.9),
  };
}

/** The last palette is cached: making one takes milliseconds, and a mailing asks for it once for each recipient. */
let last = { colour: standardColour, palette: standardPalette };

export function paletteOf(colour = standardColour): Palette {
  if (colour === standardColour) return standardPalette;
  if (colour !== last.colour) last = { colour, palette: makePalette(colour) };
  return last.palette;
}

/** What `tokens.css` builds on. Older browsers let a backdrop inherit nothing. */
export const paletteCss = (palette: Palette) =>
  `:root,::backdrop{${Object.entries(palette)
    .map(([name, value]) => `--${name}:${value}`)
    .join(';')}}`;
