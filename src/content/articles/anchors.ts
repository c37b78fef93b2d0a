import Slugger, { slug } from 'github-slugger';
import type { Root } from 'mdast';
import { textOf } from './syntax';

export interface ContentsEntry {
  id: string;
  title: string;
  level: number;
}

export const faqId = 'faq';

const longestAnchor = 300;

/** Latin letters lose their accents. The scripts of India, Urdu's among them, keep their letters and vowel signs. */
function anchorOf(title: string): string {
  const words = title.slice(0, longestAnchor).normalize('NFKD');
  const kept = slug(words.replace(/[^ -~\u0600-\u06FF\u0900-\u0DFF]/g, '').trim());
  const named = [kept, slug(words.trim())].find((anchor) => /[\p{L}\p{N}]/u.test(anchor));
  return named?.normalize('NFC') ?? 'section';
}

/** Gives each heading a unique id, and returns the table of contents. */
export function nameHeadings(body: Root): ContentsEntry[] {
  const slugger = new Slugger();
  for (const taken of ['root', 'top', 'main', faqId]) slugger.slug(taken);
  return body.children.flatMap((node) => {
    if (node.type !== 'heading') return [];
    const title = textOf(node);
    const id = slugger.slug(anchorOf(title));
    Object.assign(node, { id });
    return { id, title, level: node.depth };
  });
}
