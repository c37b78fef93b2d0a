import { expect, test } from 'vitest';
import { withWildcard } from './patterns';

test.each([
  ['^/about-us/?$', '/about', '/about-us /about'],
  ['^/?about-us/?(\\?.*)?$', '/about', '/about-us /about'],
  ['(?i)^\\/a\\-b\\.html$', '/about', '/a-b.html /about'],
  ['^/index\\.php\\?p=12$', '/about', '/index.php?p=12 /about'],
  ['^/category/(.*)', '/blogs', '/category/* /blogs'],
  ['/news/.*', '/blogs', '/news/* /blogs'],
  ['^/blog/(.+)/$', '/blogs/$1/', '/blog/* /blogs/*'],
  ['blog/(.*?)/?$', 'https://other.test/\\1', '/blog/* https://other.test/*'],
  ['^/blog(/.*)?$', '/blogs$1', '/blog/* /blogs/*'],
  ['^/blog(?:/(.*))?$', '/blogs/$1', '/blog/* /blogs/*'],
  ['^/blog(/(.*))?$', '/blogs/$2', '/blog/* /blogs/*'],
  ['^/blog/?(.*)', '/blogs/$1', '/blog/* /blogs/*'],
  ['^/(.*)\\.html$', '/$1', '/*.html /*'],
  ['\\.aspx$', '/', '/*.aspx /'],
  ['^/offer', '/contact', '/offer* /contact'],
  ['^/blog/', '/blogs/', '/blog/* /blogs/*'],
  ['^/shop(/|$)', '/products', '/shop/* /products'],
])('%s to %s is said with one *', (pattern, target, expected) => {
  expect(Object.values(withWildcard(pattern, target)).join(' ')).toBe(expected);
});

test.each([
  ['^/(\\d{4})/(.*)', '/blogs/$2'],
  ['^/(.*)/(.*)', '/$2'],
  ['^/tag/([^/]+)$', '/blogs'],
  ['^/(a|b)$', '/'],
  ['^/colou?r$', '/'],
  ['^/a*$', '/'],
  ['^/(?!blogs).*', '/'],
  ['^/find\\?q=(.*)', '/blogs?q=$1'],
  ['^/news/.*', '/blogs/$1'],
  ['^/news/(.*', '/'],
])('%s to %s cannot be said', (pattern, target) => {
  expect(withWildcard(pattern, target)).toBeUndefined();
});
