import Slugger, { slug } from 'github-slugger';
import type { Placeholders } from '../../lib/placeholders';
import type { RichNode } from '../rich-text/schema';
import { wordsOf } from './fill-in';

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

/** The table of contents: each top-level heading, with an id of its own. */
export function contentsOf(body: RichNode[], placeholders: Placeholders): ContentsEntry[] {
  const slugger = new Slugger();
  for (const taken of ['root', 'top', 'main', faqId]) slugger.slug(taken);
  return body.flatMap((node) => {
    if (node.type !== 'heading') return [];
    const title = wordsOf(node, placeholders);
    return { id: slugger.slug(anchorOf(title)), title, level: Number(node.attrs?.level) };
  });
}
