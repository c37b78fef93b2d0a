import { Parser } from 'htmlparser2';
import { mediaLimits } from '../../content/media';
import { damaged, InvalidMedia, needsPng } from './invalid-media';

export interface XmlElement {
  /** The name without its prefix. */
  tag: string;
  namespace: string | undefined;
  /** An XLink attribute has the prefix `xlink`, whatever the file calls it. */
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
}

export const svgNamespace = 'http://www.w3.org/2000/svg';
export const xlinkNamespace = 'http://www.w3.org/1999/xlink';

/** The deepest nesting that the SVG decoder reads. */
const maxDepth = 250;

const declarationPattern = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"]*)"|'([^']*)')/g;
/** Comments and CDATA are matched only so that they are skipped. */
const referencePattern = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|&(?!(?:amp|lt|gt|quot|apos);)([\w.-]+);/gs;

/** Fills in the entities that the file declares. Illustrator keeps namespaces and styles in them. */
function expandEntities(text: string): string {
  const declared = new Map([...text.matchAll(declarationPattern)].map(([, name, a, b]) => [name, a ?? b ?? '']));
  let length = text.length;
  return text.replace(referencePattern, (match, name?: string) => {
    if (!name) return match;
    const value = declared.get(name);
    if (value === undefined || /<|&(?!#|amp;)/.test(value)) throw needsPng(`uses ${match}, which the site cannot read`);
    length += value.length;
    if (length > 2 * mediaLimits.svgBytes) throw needsPng('repeats too much text');
    return value.replaceAll('"', '&quot;').replaceAll("'", '&apos;');
  });
}

function splitName(name: string): [prefix: string, local: string] {
  const colon = name.indexOf(':');
  return [name.slice(0, Math.max(0, colon)), name.slice(colon + 1)];
}

/** Parses an SVG file into its root element. */
export function readXml(text: string): XmlElement {
  const roots: XmlElement[] = [];
  // Hand-written files often leave out the two usual declarations.
  const implied: Record<string, string> = { xmlns: svgNamespace, 'xmlns:xlink': xlinkNamespace };
  const open: { declared: Record<string, string>; children: XmlElement['children'] }[] = [];
  const parser = new Parser(
    {
      onprocessinginstruction(name) {
        if (name === '?xml-stylesheet') throw needsPng('takes its styles from another file');
      },
      onopentag(name, declared) {
        if (open.length > maxDepth) throw needsPng('has too many groups inside one another');
        const siblings = open.at(-1)?.children ?? roots;
        const children: XmlElement['children'] = [];
        open.push({ declared, children });
        const namespaceOf = (prefix: string) => {
          const key = prefix ? `xmlns:${prefix}` : 'xmlns';
          return (open.findLast(({ declared }) => key in declared)?.declared ?? implied)[key];
        };
        const attributes = Object.entries(declared).map(([name, value]) => {
          const [prefix, local] = splitName(name);
          return [prefix && namespaceOf(prefix) === xlinkNamespace ? `xlink:${local}` : name, value];
        });
        const [prefix, tag] = splitName(name);
        siblings.push({ tag, namespace: namespaceOf(prefix), attributes: Object.fromEntries(attributes), children });
      },
      ontext: (content) => open.at(-1)?.children.push(content),
      onclosetag: () => open.pop(),
    },
    { xmlMode: true },
  );
  // The parser is not ended, because it would then close the elements of a file that was cut short.
  parser.write(expandEntities(text));
  if (!roots[0] || open.length) throw new InvalidMedia(damaged);
  return roots[0];
}
