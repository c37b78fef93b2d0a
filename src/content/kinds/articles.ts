import { articleSchema } from '../articles/front-matter';
import { readArticle } from '../articles/read-article';

export type { Article } from '../articles/read-article';

export const articles = {
  label: 'Articles',
  files: { folder: 'articles', endings: ['.mdx', '.md'] },
  schema: articleSchema,
  read: readArticle,
};
