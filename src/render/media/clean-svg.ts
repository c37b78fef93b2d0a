import { escapeXml } from '../xml';
import { damaged, InvalidMedia, needsPng } from './invalid-media';
import { readXml, svgNamespace, type XmlElement, xlinkNamespace } from './read-xml';

// Cleaning removes only what nobody would have seen. If it would have to remove anything else, the file is refused.

/** The allowed elements, besides filter primitives. */
const allowedTags = new Set(
  `svg g a defs symbol use switch view title desc style path rect circle ellipse line polyline polygon text tspan
  textPath image marker pattern mask clipPath linearGradient radialGradient stop filter animate animateMotion
  animateTransform mpath set`.split(/\s+/),
);

const isAllowedTag = (tag: string) => allowedTags.has(tag) || /^fe[A-Z][A-Za-z]+$/.test(tag);
const isAddress = (name: string) => name === 'href' || name === 'xlink:href';
const isPlainAttribute = (name: string) => /^(xml:(space|lang)|(?!on|xmlns|href$)[a-z][\w-]*)$/i.test(name);
/** Any other attribute may hold CSS. draw.io keeps a diagram's source in `content`. */
const holdsText = (name: string) => /^(content$|data-|aria-)/.test(name);

const htmlNamespace = 'http://www.w3.org/1999/xhtml';

const textOf = (node: XmlElement | string): string =>
  typeof node === 'string' ? node : node.children.map(textOf).join('');

function isUnseen(element: XmlElement): boolean {
  const { tag, namespace, attributes } = element;
  if (namespace === htmlNamespace) return tag !== 'link' && tag !== 'style';
  // Any other namespace holds an editor's own data.
  if (namespace !== svgNamespace) return true;
  // Illustrator keeps its data in a foreignObject that requires an extension which no browser has.
  if (tag === 'foreignObject')
    return (
      (attributes.requiredExtensions ?? htmlNamespace) !== htmlNamespace ||
      [attributes.width, attributes.height].includes('0')
    );
  // Inkscape leaves empty text boxes behind.
  if (tag === 'flowRoot') return !textOf(element).trim();
  return ['script', 'metadata', 'color-profile', 'cursor'].includes(tag);
}

const reasons: Record<string, string> = {
  foreignObject: 'has labels or effects made with HTML, which the site cannot keep in an SVG',
  flowRoot: 'has flowed text, which browsers do not show',
  font: 'has an SVG font, which browsers do not show',
  link: 'takes its styles from another file',
};

/** Cleans the picture in a `data:` address, and returns its new address. */
type CleanEmbedded = (address: string) => Promise<string>;

async function cleanAddress(address: string, cleanEmbedded: CleanEmbedded): Promise<string> {
  if (/^\s*(#|$)/.test(address)) return address;
  if (/^\s*data:/i.test(address)) return cleanEmbedded(address.trim());
  throw needsPng('takes a picture, a shape or a font from another file');
}

/** Comments and namespaces are matched only so that they are skipped. */
const cssPattern = /\/\*.*?(?:\*\/|$)|@namespace[^;]*|@import|@font-face[^}]*|url\(\s*(?:"([^"]*)|'([^']*)|([^)]*))/gis;

async function cleanCss(css: string, cleanEmbedded: CleanEmbedded): Promise<string> {
  let [cleaned, copied] = ['', 0];
  for (const { 0: match, 1: double, 2: single, 3: bare, index } of css.matchAll(cssPattern)) {
    if (/^@import/i.test(match)) throw needsPng('takes its styles or fonts from another file');
    if (/^@font-face/i.test(match) && /url\(/i.test(match) && !/url\(\s*["']?data:/i.test(match))
      throw needsPng('takes a font from another file');
    const address = double ?? single ?? bare;
    if (!address) continue;
    const end = index + match.length;
    cleaned += css.slice(copied, end - address.length) + (await cleanAddress(address, cleanEmbedded));
    copied = end;
  }
  return cleaned + css.slice(copied);
}

async function writeAttributes({ tag, attributes }: XmlElement, cleanEmbedded: CleanEmbedded): Promise<string> {
  if (attributes.attributeName && !isPlainAttribute(attributes.attributeName))
    throw needsPng('has an animation that changes a link or a script');
  let written = '';
  for (const [name, value] of Object.entries(attributes)) {
    if (isAddress(name) ? tag === 'a' : !isPlainAttribute(name)) continue;
    const cleaned = holdsText(name) ? value : await (isAddress(name) ? cleanAddress : cleanCss)(value, cleanEmbedded);
    written += ` ${name}="${escapeXml(cleaned).replaceAll('"', '&quot;')}"`;
  }
  return written;
}

async function write(node: XmlElement | string, cleanEmbedded: CleanEmbedded, declarations = ''): Promise<string> {
  if (typeof node === 'string') return escapeXml(node);
  if (isUnseen(node)) return '';
  const { tag, namespace, children } = node;
  if (namespace !== svgNamespace || !isAllowedTag(tag))
    throw needsPng(Object.hasOwn(reasons, tag) ? `${reasons[tag]}` : `uses <${tag}>, which the site cannot show`);
  let content = '';
  if (tag === 'style') content = escapeXml(await cleanCss(textOf(node), cleanEmbedded));
  else if (tag === 'title' || tag === 'desc') content = escapeXml(textOf(node));
  else for (const child of children) content += await write(child, cleanEmbedded);
  return `<${tag}${declarations}${await writeAttributes(node, cleanEmbedded)}>${content}</${tag}>`;
}

/** Rewrites an SVG without scripts, links or editor metadata. Also returns the root's attributes, which give its size. */
export async function cleanSvg(text: string, cleanEmbedded: CleanEmbedded) {
  const root = readXml(text);
  if (root.tag !== 'svg' || root.namespace !== svgNamespace) throw new InvalidMedia(damaged);
  const svg = await write(root, cleanEmbedded, ` xmlns="${svgNamespace}" xmlns:xlink="${xlinkNamespace}"`);
  return { svg: Buffer.from(svg), attributes: root.attributes };
}
