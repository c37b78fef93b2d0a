import { Parser } from 'htmlparser2';
import { escapeXml } from '../xml';

/** What draws. Any other element goes, with all that is inside it. */
const drawing = new Set(
  `svg g defs symbol use switch title desc style path rect circle ellipse line polyline polygon text tspan textPath
  image marker pattern mask clipPath linearGradient radialGradient stop filter`.split(/\s+/),
);

const draws = (tag: string) => drawing.has(tag) || /^fe[A-Z][A-Za-z]+$/.test(tag);

const isOwnPart = (address: string) => /^(#|data:image\/(png|jpeg|webp|gif);base64,)/.test(address);

function keeps(name: string, value: string): boolean {
  if (name === 'href' || name === 'xlink:href') return isOwnPart(value);
  return name === 'xml:space' || /^(?!on|xmlns)[a-z][a-z\d-]*$/i.test(name);
}

const namespaces = ' xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

/** The drawing written out afresh, with no script, link, animation or editor's notes. Empty if it is no SVG. */
export function cleanSvg(text: string): string {
  let svg = '';
  /** The open elements, as they were written out. One that was dropped is undefined. */
  const open: (string | undefined)[] = [];
  new Parser(
    {
      onopentag(given, attributes) {
        const tag = given === 'a' ? 'g' : given.replace(/^svg:/, '');
        const isRoot = open.length === 0;
        const kept = isRoot ? tag === 'svg' && !svg : open.at(-1) && draws(tag);
        open.push(kept ? tag : undefined);
        if (!kept) return;
        const written = Object.entries(attributes)
          .filter(([name, value]) => keeps(name, value))
          .map(([name, value]) => ` ${name}="${escapeXml(value).replaceAll('"', '&quot;')}"`);
        svg += `<${tag}${isRoot ? namespaces : ''}${written.join('')}>`;
      },
      ontext(words) {
        if (open.at(-1)) svg += escapeXml(words);
      },
      onclosetag() {
        const tag = open.pop();
        if (tag) svg += `</${tag}>`;
      },
    },
    { xmlMode: true },
  ).end(text);
  return svg;
}
