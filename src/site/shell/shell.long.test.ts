import { expect, test } from 'vitest';
import { asSources } from '../../../test/support/data';
import { fixturePage } from '../../../test/support/documents';
import { openRenderer } from '../../../test/support/renderer';
import { shippedVendor } from '../../../test/support/shipped-content';
import { describeFault } from '../../content/fault';
import { readContentFolder } from '../../render/content-folder';

const { sources } = await readContentFolder('content');
const siteWith = (documents) => ({ ...sources, ...asSources(documents) });

test.each([
  [undefined, '2098-03-31', '2098-03-31T18:30:00Z'],
  ['America/New_York', '2098-03-31', '2098-04-01T04:00:00Z'],
  [undefined, '2098-03-31 14:30', '2098-03-31T09:00:00Z'],
])('in the zone %s, a bar until %s is gone at %s', async (zone, until, endsAt) => {
  const site = siteWith({ 'announcement.yaml': { text: 'Zebracorn day', until } });
  const [own, end] = [openRenderer(undefined, zone), Date.parse(endsAt)];
  const pagesWithBar = ({ snapshot, htmlAt }) => {
    const pages = [...snapshot.files].filter(([, file]) => file.policy);
    return pages.filter(([path]) => htmlAt(path).includes('Zebracorn day')).length / pages.length;
  };
  const before = await own.publish(site, end - 1);
  expect([before.faults, before.snapshot.dueAt, pagesWithBar(before)]).toEqual([[], end, 1]);
  const after = await own.publish(site, end);
  expect(pagesWithBar(after)).toBe(0);
  expect(after.snapshot.files.get('/').policy).not.toContain('sha256');
});

test('a link to no page is refused at its field', async () => {
  const faults = await openRenderer().check(
    siteWith({
      'announcement.yaml': { text: 'News', href: '/nowhere' },
      'vendor.yaml': { ...shippedVendor, underAttack: { href: '/nobody' } },
    }),
  );
  expect(faults.map((fault) => describeFault(fault)).sort()).toEqual([
    expect.stringMatching(/^announcement.yaml: href.*leads to no page/),
    expect.stringMatching(/^vendor.yaml: underAttack.*leads to no page/),
  ]);
});

test('the phone number is shown as typed wherever the company gives its address, and nowhere while unset', async () => {
  const renderer = openRenderer();
  const phone = '+91 (0)40 0000-0000';
  const page = { 'pages/call.yaml': fixturePage('/call', 'Ring {phone}') };
  const { faults, htmlAt } = await renderer.publish(siteWith({ ...page, 'vendor.yaml': { ...shippedVendor, phone } }));
  expect(faults).toEqual([]);
  const linksAt = (path) => [...htmlAt(path).matchAll(/href="(tel:.*?)".*?>(.*?)</g)].map((found) => found.slice(1));
  const link = ['tel:+914000000000', phone];
  expect(['/call', '/contact', '/datasheet.html'].map(linksAt)).toEqual([[link], [link, link], [link, link]]);
  expect(htmlAt('/call')).toContain(`Ring ${phone}`);
  expect(htmlAt('/about')).toContain(`"telephone":"${phone}"`);

  const unset = await renderer.publish(sources);
  expect(unset.htmlAt('/contact') + unset.htmlAt('/about')).not.toMatch(/tel:|telephone|Under attack/);
  expect(await renderer.check(siteWith(page))).toContainEqual(expect.objectContaining({ file: 'pages/call.yaml' }));
});
