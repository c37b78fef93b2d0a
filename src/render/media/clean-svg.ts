import { Parser } from 'htmlparser2';
import { escapeXml } from '../xml';

/** The allowed elements, besides filter primitives. Any other element is removed with its contents. */
const allowedTags = new Set(
  `svg g defs symbol use switch title desc style path rect circle ellipse line polyline polygon text tspan textPath
  image marker pattern mask clipPath linearGradient radialGradient stop filter`.split(/\s+/),
);

const isAllowedTag = (tag: string) => allowedTags.has(tag) || /^fe[A-Z][A-Za-z]+$/.test(tag);

const isEmbedded = (address: string) => /^(#|data:image\/(png|jpeg|webp|gif);base64,)/.test(address);

function isAllowedAttribute(name: string, value: string): boolean {
  if (name === 'href' || name === 'xlink:href') return isEmbedded(value);
  return name === 'xml:space' || /^(?!on|xmlns)[a-z][a-z\d-]*$/i.test(name);
}

const namespaces = ' xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

/**
 * Rewrites an SVG without scripts, links, animation or editor metadata. Returns empty text if the input is not an SVG.
 */
export function cleanSvg(text: string): string {
  let svg = '';
  /** The stack of open elements. A removed element is recorded as undefined. */
  const open: (string | undefined)[] = [];
  new Parser(
    {
      onopentag(sourceTag, attributes) {
        const tag = sourceTag === 'a' ? 'g' : sourceTag.replace(/^svg:/, '');
        const isRoot = open.length === 0;
        const isAllowed = isRoot ? tag === 'svg' && !svg : open.at(-1) && isAllowedTag(tag);
        open.push(isAllowed ? tag : undefined);
        if (!isAllowed) return;
        const safeAttributes = Object.entries(attributes)
          .filter(([name, value]) => isAllowedAttribute(name, value))
          .map(([name, value]) => ` ${name}="${escapeXml(value).replaceAll('"', '&quot;')}"`);
        svg += `<${tag}${isRoot ? namespaces : ''}${safeAttributes.join('')}>`;
      },
      ontext(content) {
        if (open.at(-1)) svg += escapeXml(content);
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
