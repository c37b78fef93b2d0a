import { expect, test } from 'vitest';
import { withOwnPages } from './own-menu';

const page = (path, title, more = {}) => ({ path, title, description: 'About it.', blocks: [], ...more });
const main = [{ label: 'More', href: '/hi/more', links: [{ label: 'A', href: '/hi/a#top', text: 'A' }] }];
const menuWith = (pages) => withOwnPages({ main, places: { contact: '/hi/contact' } }, 'hi', pages, 'Others');

test('a menu that reaches every listed page stays as it is', () => {
  const pages = [page('/hi', 'Home'), page('/hi/a', 'A'), page('/hi/ad', 'Ad', { unlisted: true })];
  expect(menuWith(pages)).toEqual(main);
});

test('the contact page or a lone page becomes an item, and the rest become one menu', () => {
  const [one, two, contact] = [page('/hi/b', 'B'), page('/hi/more', 'More'), page('/hi/contact', 'C')];
  expect(menuWith([one])).toEqual([...main, { label: 'B', href: '/hi/b' }]);
  expect(menuWith([one, contact, two])).toMatchObject([
    main[0],
    { label: 'C', href: '/hi/contact' },
    { label: 'Others', links: [{ href: '/hi/b' }, { href: '/hi/more' }] },
  ]);
});
