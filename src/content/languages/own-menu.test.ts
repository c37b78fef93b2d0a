import { expect, test } from 'vitest';
import { withOwnPages } from './own-menu';

const page = (path, title, more = {}) => ({ path, title, description: 'About it.', blocks: [], ...more });
const main = [{ label: 'More', href: '/hi/more', links: [{ label: 'A', href: '/hi/a#top', text: 'A' }] }];

test('a menu that reaches every listed page stays as it is', () => {
  const pages = [page('/hi', 'Home'), page('/hi/a', 'A'), page('/hi/ad', 'Ad', { unlisted: true })];
  expect(withOwnPages(main, 'hi', pages)).toEqual(main);
});

test('one missing page becomes an item, and several become one menu', () => {
  const [one, two] = [page('/hi/b', 'B'), page('/hi/more', 'More')];
  expect(withOwnPages(main, 'hi', [one])).toEqual([...main, { label: 'B', href: '/hi/b' }]);
  expect(withOwnPages(main, 'hi', [one, two])).toMatchObject([
    main[0],
    { label: 'हिन्दी', links: [{ href: '/hi/b' }, { href: '/hi/more' }] },
  ]);
});
