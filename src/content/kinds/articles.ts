import { readArticle } from '../articles/read-article';

export type { Article } from '../articles/read-article';

export const articles = {
  label: 'Articles',
  files: { folder: 'articles', endings: ['.mdx', '.md'] },
  read: readArticle,
};
