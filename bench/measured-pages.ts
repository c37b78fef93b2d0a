import { site } from '../site.config';
import { slugOfName } from '../src/content/kinds/vendor';

export const measuredPages = [
  '/',
  `/products/${slugOfName(site.name)}xdr`,
  '/products/auraxp',
  '/blogs',
  '/blogs/ai-xdr-solution-guide',
  '/contact',
];
