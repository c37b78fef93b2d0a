import { escapeHtml } from '../posts/html';
import { fieldText, picture, type Rewrite, type Rule, video } from './templates';

// MDX is a program, and none of it is run. Only plain values and imported pictures are understood.

const nested = (inner: string) => `\\{(?:[^{}]|${inner}){0,5000}\\}`;
const braces = nested(nested(nested(nested('(?!)'))));
const property = new RegExp(`([\\w:-]+)(?:\\s*=\\s*(?:"([^"]*)"|'([^']*)'|(${braces})))?`, 'g');

/** Gives the name and the path of each picture or download that a post imports. */
export const importedFile =
  /^import\s+(\w+)\s+from\s+['"]([^'"\n]+\.(?:png|jpe?g|gif|webp|avif|svg|pdf|mp4))(?:\?\w+)?['"]/gim;

function plainValue(expression: string, { imported }: Rewrite): string | undefined {
  const code = expression.slice(1, -1).trim();
  const quoted = /^(?:import\()?(["'`])((?:(?!\1|\$\{).)*)\1\)?$/s.exec(code)?.[2];
  return quoted ?? (/^[\d.]+$/.test(code) ? code : imported.get(code.replace(/\.src$/, '')));
}

function element([source = '', closes, name = '', written = '']: string[], rewrite: Rewrite): string | undefined {
  const given: Record<string, string | undefined> = Object.fromEntries(
    [...written.matchAll(property)].map(([, key, double, single, code]) => [
      key,
      code ? plainValue(code, rewrite) : (double ?? single ?? ''),
    ]),
  );
  const { src, alt, caption = '' } = given;
  if (/^(Image|Picture|Figure|img)$/.test(name) && src)
    return rewrite.html(picture(src, { alt, caption: escapeHtml(caption) }));
  if (/^[A-Z]/.test(name)) {
    const player = !closes && video(name, given.id ?? given.videoId ?? given.videoid ?? given.url, given.title);
    return player ? rewrite.html(player) : rewrite.todo(source);
  }
  if (['src', 'href'].some((key) => key in given && given[key] === undefined)) return rewrite.todo(source);
  const kept = Object.entries(given).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${value.replaceAll('"', '&quot;')}"`,
  );
  // In HTML, <iframe /> would stay open and swallow the rest of the post.
  const end = written.endsWith('/') && !/^(br|hr|img|source|input)$/.test(name) ? `</${name}>` : '';
  return `<${closes}${name}${kept.join('')}>${end}`;
}

function program([start = '']: string[], { until, leaveOut }: Rewrite): string {
  let [code, open] = ['', 0];
  do {
    const more = until(/\n[ \t]*\n|$/g);
    if (!more) break;
    code += `${more}\n`;
    open += more.split(/[{([]/).length - more.split(/[})\]]/).length;
  } while (open > 0);
  if (start.startsWith('export') || /^export /m.test(code))
    leaveOut('Program code that began with “export” was left out.');
  return '\n';
}

export const mdx: Rule[] = [
  [
    /(?<=^|\n[ \t]*\n|^\n)(?:import(?= +(?:[{*'"]|\w+,? +(?:from|\{)))|export(?= +(?:const|let|var|default|function|async|\{)))/y,
    program,
  ],
  [/\{\s{0,9}\/\*/y, (_, { comment, until }) => comment(until(/\*\/\s*\}|$/g) ?? '')],
  [
    new RegExp(
      `<(/?)([A-Za-z][\\w.-]{0,99})(?=[\\s/>])((?:"[^"]{0,2000}"|'[^']{0,2000}'|${braces}|[^<>"'{}]){0,2000})>`,
      'y',
    ),
    element,
  ],
  [
    new RegExp(braces, 'y'),
    ([source = ''], rewrite) => {
      const value = plainValue(source, rewrite);
      if (value !== undefined) return rewrite.html(escapeHtml(value));
      return fieldText(/^\{\s*frontmatter\.([\w.]+)\s*\}$/.exec(source)?.[1] ?? '', rewrite) ?? rewrite.todo(source);
    },
  ],
];
