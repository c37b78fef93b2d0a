import { captionOf } from './shortcodes';
import { argumentsIn, codeBlock, fieldText, picture, type Rewrite, type Rule, video } from './templates';

/** Liquid removes these marks everywhere, so they were never shown in code either. */
export const withoutRawMarks = (text: string) =>
  text.replace(/^[ \t]*\{%-? *(?:end)?raw *-?%\}[ \t]*\n|\{%-? *(?:end)?raw *-?%\}/gm, '');

function tag(name: string, written: string, rewrite: Rewrite): string | undefined {
  const { html, until, addressOf, base } = rewrite;
  const given = argumentsIn(written);
  const inside = () => until(new RegExp(`\\{%-?\\s*end${name}\\s*-?%\\}`, 'g'));
  switch (name) {
    case 'highlight': {
      const code = inside();
      return code === undefined ? undefined : html(codeBlock(withoutRawMarks(code), given[0]));
    }
    case 'comment':
      return rewrite.comment(inside() ?? until(/$/g) ?? '');
    case 'post_url':
    case 'link': {
      const address = addressOf(written) ?? (name === 'link' ? `${base}/${written.replace(/^\//, '')}` : undefined);
      return address && encodeURI(address);
    }
    case 'youtube':
    case 'vimeo':
    case 'include': {
      const { src = given.image_path ?? given.path ?? given.url, alt, caption } = given;
      if (src && /figure|image|img/.test(given[0] ?? ''))
        return html(picture(src, { alt, caption: captionOf(caption) }));
      const player = name === 'include' ? video(`${given[0]} ${given.provider}`, given.id) : video(name, given[0]);
      return player && html(player);
    }
  }
}

/** The value of `{{ … }}`, if it is the site's address, a field, or a quoted path with filters that only add that address. */
function output(expression: string, rewrite: Rewrite): string | undefined {
  const [value = '', ...filters] = expression.split('|').map((part) => part.trim());
  if (!filters.every((filter) => /^((relative|absolute)_url|prepend: *site\.(base)?url)$/.test(filter))) return;
  // Links and pictures are found with or without the site's base, so it is not written.
  if (/^site\.(baseurl|url|github\.url)$/.test(value)) return '';
  const quoted = /^(["'])([^"']*)\1$/.exec(value)?.[2];
  if (quoted !== undefined) return filters.length ? `/${quoted.replace(/^\//, '').replaceAll(' ', '%20')}` : quoted;
  if (value.startsWith('page.')) return fieldText(value.slice(5), rewrite);
}

export const liquid: Rule[] = [
  [
    /\{%-?\s{0,99}(\w{1,99}|#)(?!\w)([\s\S]{0,5000}?)-?%\}/y,
    ([source = '', name = '', written = ''], rewrite) =>
      name === '#' ? rewrite.comment(written) : (tag(name, written.trim(), rewrite) ?? rewrite.todo(source)),
  ],
  [
    /\{\{-?([^{}]{1,1000}?)-?\}\}/y,
    ([source = '', expression = ''], rewrite) =>
      rewrite.isJekyll || /^\s*(site|page)\.|_url\s*$/.test(expression)
        ? (output(expression, rewrite) ?? rewrite.todo(source))
        : undefined,
  ],
];

const styles = 'Styles in braces, such as {: .wide}, were left out.';

/** What kramdown and Hugo's Markdown add to the common one. */
export const attributes: Rule[] = [
  [/\{::comment\}/y, (_, { comment, until }) => comment(until(/\{:\/(?:comment)?\}|$/g) ?? '')],
  [
    /[*+-] .{0,99}\n\{: ?toc ?\}/y,
    (_, { leaveOut }) => leaveOut('Its table of contents was left out. The page makes its own.'),
  ],
  [/\{:? ?#([\w:-]{1,99})[^{}\n]{0,200}\}(?=[ #]*$)/my, ([, id], { html }) => html(`<!--#${id}-->`)],
  [
    /\{:(?:[^{}\n]|\{\{.{0,99}?\}\}){1,500}\}|\{ ?\.[a-z][^{}\n]{0,200}\}(?= *$)/imy,
    (_, { leaveOut }) => leaveOut(styles),
  ],
  [/(?<=[)\]])\{ ?(?:[#.][a-z]|[\w-]+=)[^{}\n]{0,200}\}/iy, (_, { leaveOut }) => leaveOut(styles)],
];
