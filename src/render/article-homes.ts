import { notFoundPath, type Page } from '../content/kinds/pages';
import { blogPath } from '../site/blog/addresses';

const isEnglish = ({ lang }: Page) => !lang;

/** The page that has the blog index. */
export function blogIndexIn(pages: Page[]): Page | undefined {
  const indexes = pages.filter((page) => isEnglish(page) && page.blocks.some(({ type }) => type === 'blog-index'));
  return indexes.find(({ path }) => path === blogPath) ?? indexes[0];
}

/** The page that lists all of a tag's articles. Of several, it is the one most about them: listed, and with fewest blocks. */
export const listPageIn = (pages: Page[], tag: string): Page | undefined =>
  pages
    .filter((page) => isEnglish(page) && page.path !== notFoundPath)
    .filter(({ blocks }) => blocks.some((block) => block.type === 'articles' && block.tag === tag && !block.limit))
    .sort((a, b) => Number(a.unlisted ?? 0) - Number(b.unlisted ?? 0) || a.blocks.length - b.blocks.length)[0];
