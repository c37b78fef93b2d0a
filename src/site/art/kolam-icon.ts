import { logoKolam } from './kolam-path';

/** The favicon of a brand that has no icon of its own, as an SVG file. */
export function kolamIcon(colour: string): string {
  const { line, dots, width } = logoKolam;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 ${width + 8} ${width + 8}" fill="none" stroke-linecap="round">
<rect x="-4" y="-4" width="100%" height="100%" rx="14" fill="${colour}"/>
<path d="${line}" stroke="#fff" stroke-width="3.4"/><path d="${dots}" stroke="#fff" stroke-width="4.6"/>
</svg>`;
}
