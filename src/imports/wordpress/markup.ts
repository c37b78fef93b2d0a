import { limits } from '../../content/limits';
import { videoIn } from '../../content/video';
import { escapeHtml } from '../posts/html';
import type { Post } from '../posts/post';
import { expandShortcodes, toDo } from './shortcodes';
import type { Survey } from './survey';

// What WordPress does to a post's stored text as it shows it.

const blockTag =
  /^<\/?(address|article|aside|blockquote|caption|col|colgroup|d[dlt]|details|div|fieldset|fig\w+|footer|form|h[1-6r]|header|li|[ou]l|p|pre|section|summary|t(able|body|foot|head|[dhr]))\b/i;

/** The classic editor parts paragraphs by an empty line, and lines by a new one. */
function withParagraphs(html: string): string {
  const parts = html.split(
    /(<(?:pre|script|style|textarea)\b.*?(?:<\/(?:pre|script|style|textarea)>|$)|<!--.*?(?:-->|$)|<[a-z/][^<>]*>)/is,
  );
  return parts
    .map((part, at) => {
      if (at % 2) return part;
      const [before = '', after = ''] = [parts[at - 1], parts[at + 1]];
      let text = blockTag.test(before) ? part.trimStart() : part;
      if (blockTag.test(after)) text = text.trimEnd();
      return text.replace(/\n\s*/g, (gap, offset) => {
        if (gap.includes('\n', 1)) return '<p></p>';
        return /^<br\b/i.test(before) && !text.slice(0, offset).trim() ? '' : '<br>';
      });
    })
    .join('');
}

/** An address alone on a line is embedded. */
const withEmbeds = (html: string) =>
  html.replace(
    /(<pre\b.*?(?:<\/pre>|$))|(?<=^|\n|<p>)[ \t]?(https?:\/\/[^\s<>"]+)[ \t]?(?=$|\n|<\/p>)/gis,
    (all, pre, url) => {
      if (pre) return all;
      return videoIn(url) ? `<iframe src="${url}"></iframe>` : `<a href="${url}">${url}</a>`;
    },
  );

function footnotesIn(json: string): string {
  try {
    return `<hr><ol>${JSON.parse(json)
      .map(({ content = '' }) => `<li>${content}</li>`)
      .join('')}</ol>`;
  } catch {
    return toDo('footnotes');
  }
}

export interface MarkupSource {
  site: Survey;
  id: string;
  footnotes: string;
  notes: Post['notes'];
}

/** A block that is only a comment is drawn by WordPress or a plugin, and has no HTML in the export. */
function withDynamicBlocks(html: string, source: MarkupSource, within: string[] = []): string {
  let room = limits.fileCharacters;
  return html.replace(/<!-- wp:([\w/-]+) (\{[^<>]*\} )?\/-->/g, (_, name: string, settings = '') => {
    const ref = name === 'block' ? `${/"ref":(\d+)/.exec(settings)?.[1]}` : '';
    const pattern = !within.includes(ref) && within.length < 2 && room > 0 && source.site.patterns.get(ref);
    if (pattern) {
      const included = withDynamicBlocks(pattern, source, [...within, ref]);
      room -= included.length;
      return included;
    }
    if (name === 'footnotes') return footnotesIn(source.footnotes || '[]');
    if (name.includes('/') || name === 'block') return `<p>${toDo(`${name} ${settings}`)}</p>`;
    source.notes.push({ outcome: 'left out', what: `The block "${name}", which WordPress filled in by itself.` });
    return '';
  });
}

export function toHtml(content: string, source: MarkupSource): string {
  // The import refuses it by its length, so no time is spent on it here.
  if (content.replace(/;base64,[^"'<>]*/g, '').length > limits.fileCharacters) return content;
  const text = content.replace(/\r\n?/g, '\n');
  const html = withEmbeds(expandShortcodes(withDynamicBlocks(text, source), source));
  return (text.includes('<!-- wp:') ? html : withParagraphs(html))
    .replace(
      /<a [^<>]*\bwp-block-file__button[^<>]*>[^<>]*<\/a>|<object [^<>]*\bwp-block-file__embed[^<>]*><\/object>/g,
      '',
    )
    .replace(
      /<pre class="wp-block-verse[^<>]*>(.{0,20000}?)<\/pre>/gs,
      (_, verse) => `<p>${verse.replaceAll('\n', '<br>')}</p>`,
    )
    .replace(
      /<div [^<>]*\bwp-block-cover[^<>]*url\(([^()<>]+)\)[^<>]*>/g,
      (tag, url) => `<img src="${escapeHtml(url)}">${tag}`,
    );
}
