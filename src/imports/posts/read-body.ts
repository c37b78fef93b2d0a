import { isSafeLink } from '../../content/fields';
import { type RichNode, richText } from '../../content/rich-text/schema';
import { videoIn } from '../../content/video';
import { fitHeadings } from '../../documents/screens/article-editor/paste/fit';
import { readHtml } from '../../documents/screens/article-editor/paste/read-html';
import { Report } from '../../documents/screens/article-editor/paste/report';
import { checkHtmlSize } from '../../documents/screens/article-editor/paste/size';
import { oneLine, parsePage } from './html';
import { mapNodes, toDoNote } from './nodes';
import type { Note } from './post';

/** The reader drops a link that is not a whole address, so each link passes through it as its number below this one. */
const numberedLink = 'https://link.invalid/';

/** The reader carries only text inside a line, so a note passes through it as its number between these two. */
const [opens, closes] = ['\uFDD0', '\uFDD1'];
const numberedNote = new RegExp(`${opens}(\\d+)${closes}`);

const sourceOf = (element: Element) =>
  ['data-lazy-src', 'data-src', 'src', 'data'].map((name) => element.getAttribute(name)).find(Boolean) ??
  element.querySelector('source, embed')?.getAttribute('src') ??
  '';

/** An article can play YouTube and Vimeo. Anything else that a post embeds becomes a link to it. */
function replaceEmbeds(page: Document, note: Note) {
  for (const element of page.querySelectorAll('iframe, video, audio, object, embed')) {
    const [src, title] = [sourceOf(element).replace(/^\/\//, 'https://'), oneLine(element.getAttribute('title') ?? '')];
    if (!src || !element.isConnected) continue;
    const replacement = page.createElement('p');
    const video = videoIn(src);
    const inner = replacement.appendChild(page.createElement(video ? 'img' : 'a'));
    inner.setAttribute(video ? 'data-video' : 'href', video?.page ?? src);
    if (video) inner.setAttribute('alt', title);
    else {
      inner.textContent = title || src;
      note('changed', `What it embedded from ${src} is now a link.`);
    }
    element.replaceWith(replacement);
  }
}

function noteLosses(page: Document, note: Note) {
  for (const script of page.querySelectorAll('script'))
    note('left out', `A script${script.getAttribute('src') ? ` from ${script.getAttribute('src')}` : ''}.`);
  for (const hidden of page.querySelectorAll('[hidden], [style*="display:none"], [style*="display: none"]'))
    if (hidden.textContent.trim()) note('left out', `Hidden text: ${oneLine(hidden.textContent).slice(0, 200)}`);
}

/**
 * Reads a post's HTML with the reader that pastes use. Links and pictures still have their addresses as written.
 * Throws that reader's `Refusal` if the post is over a limit.
 */
export function readBody(html: string, title: string, note: Note): RichNode[] {
  checkHtmlSize(html);
  const page = parsePage(html.replace(new RegExp(`[${opens}${closes}]`, 'g'), ''));
  replaceEmbeds(page, note);
  noteLosses(page, note);

  const toDos = [...page.querySelectorAll('x-todo')].map((element, index) => {
    const text = oneLine(element.textContent);
    element.replaceWith(element.closest('pre') ? element.textContent : `${opens}${index}${closes}`);
    return text;
  });
  const hrefs = [...page.querySelectorAll('a[href]')].map((link, index) => {
    const href = `${link.getAttribute('href')}`.trim();
    if (!/^[a-z][\w+.-]*:/i.test(href) || isSafeLink(href)) link.setAttribute('href', numberedLink + index);
    if (link.querySelector('img') && !link.textContent.trim()) note('left out', `The link on a picture, to ${href}`);
    return href;
  });

  const report = new Report();
  const read = readHtml(page, report, (image, alt) => {
    const url = image.getAttribute('data-video');
    if (url) return richText.node('component', { name: 'Video', props: { url, title: alt || title } });
    return richText.node('picture', { src: sourceOf(image).trim(), alt });
  });
  const blocks = fitHeadings(read);
  if (blocks.some((block, at) => !block.eq(read[at] ?? block)))
    note('changed', 'Its headings now begin at the second level, and go no deeper than the fourth.');
  for (const missing of report.missing) note('left out', `${missing}.`);
  for (const change of report.altered) note('changed', change);

  const inPlace = (text: string) => text.replace(new RegExp(numberedNote, 'g'), (_, index) => `${toDos[index]}`);
  return mapNodes(
    blocks.map((block): RichNode => block.toJSON()),
    (node) => {
      if (node.type === 'picture')
        return { ...node, attrs: { ...node.attrs, caption: inPlace(`${node.attrs?.caption}`) } };
      if (node.type === 'codeBlock')
        return {
          ...node,
          content: node.content?.map((part) => ({ type: 'text', text: part.text ?? `${part.attrs?.text}` })),
        };
      const marks = node.marks?.map((mark) => {
        const href = mark.type === 'link' && hrefs[Number(`${mark.attrs?.href}`.slice(numberedLink.length))];
        return href === false ? mark : { type: 'link', attrs: { href } };
      });
      const marked = marks ? { ...node, marks } : node;
      if (!node.text) return marked;
      return node.text
        .split(numberedNote)
        .flatMap((part, at) => (at % 2 ? toDoNote(`${toDos[Number(part)]}`) : part ? { ...marked, text: part } : []));
    },
  );
}
