import { micromark } from 'micromark';
import { escapeHtml } from '../posts/html';
import { argumentsIn, codeBlock, fieldText, picture, type Rewrite, type Rule, video } from './templates';

/** A Hugo post shows a shortcode by putting comment marks inside it, in code as well. */
export const showShortcodes = (text: string) => text.replace(/(\{\{[<%])\/\*/g, '$1').replace(/\*\/([>%]\}\})/g, '$1');

export const captionOf = (...parts: (string | undefined)[]) =>
  micromark(parts.filter(Boolean).join(' '), { allowDangerousHtml: true }).replace(/<\/?p>/g, '');

function shortcode(name: string, written: string, rewrite: Rewrite): string | undefined {
  const { html, until } = rewrite;
  const given = argumentsIn(written.replace(/\s\/$/, ''));
  const inside = () => until(new RegExp(`\\{\\{[<%]\\s*/\\s*${name}\\s*[>%]\\}\\}`, 'g'));
  switch (name) {
    case 'figure':
    case 'img':
    case 'image': {
      const { src = given[0], alt, link, title, caption, attr, attrlink } = given;
      const credit = attr && attrlink ? `[${attr}](${attrlink})` : attr;
      const words = captionOf(title && caption ? `**${title}**` : title, caption, credit);
      return src && html(picture(src, { alt: alt ?? caption?.replace(/[*_`]/g, ''), link, caption: words }));
    }
    case 'youtube':
    case 'vimeo': {
      const player = video(name, given.id ?? given[0], given.title);
      return player && html(player);
    }
    case 'ref':
    case 'relref': {
      const [, target = '', anchor = ''] = /^([^#]*)(.*)/s.exec(given.path ?? given[0] ?? '') ?? [];
      return (
        encodeURI(
          target && (rewrite.addressOf(target) ?? `${rewrite.base}/${target.replace(/^\/|(_index)?\.md$/g, '')}`),
        ) + anchor
      );
    }
    case 'param':
      return fieldText(given[0] ?? '', rewrite);
    case 'highlight': {
      const code = inside();
      if (code === undefined) return;
      const shown = showShortcodes(code);
      return html(written.includes('hl_inline') ? `<code>${escapeHtml(shown)}</code>` : codeBlock(shown, given[0]));
    }
    case 'comment': {
      const words = inside();
      return words === undefined ? undefined : rewrite.comment(words);
    }
    case 'rawhtml':
      return inside();
  }
}

export const shortcodes: Rule[] = [
  [/\{\{[<%]\/\*[\s\S]{0,2000}?\*\/[>%]\}\}/y, ([source = ''], { html }) => html(escapeHtml(showShortcodes(source)))],
  [
    /\{\{[<%]\s{0,99}([\w/.-]{0,99})(?![\w/.-])([\s\S]{0,5000}?)[>%]\}\}/y,
    ([source = '', name = '', written = ''], rewrite) =>
      shortcode(name, written.trim(), rewrite) ?? rewrite.todo(source),
  ],
];
