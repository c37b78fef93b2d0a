import { expect, test } from 'vitest';
import { deskApi } from '../../../test/support/desk';
import { startEditor } from '../../../test/support/editor';
import { shippedVendor } from '../../../test/support/shipped-content';
import { vendorSlug } from '../../content/kinds/vendor';

test('the company is published with its moves, and a colleague’s draft is neither published nor lost', async () => {
  const { server, visit, asha } = await startEditor();
  const publish = (change) => deskApi(server, 'editor/company', change);
  await asha.edit('vendor.yaml', (text) => text.replace('city: Hyderabad', 'city: Warangal'));
  await asha.schedule('vendor.yaml');
  await asha.edit('brand.yaml', () => 'colour: "#aa0000"');

  expect((await publish({ name: '???', colour: '#0b5fff' })).faults).toMatchObject([{ place: 'Name' }]);
  expect((await visit('/')).text).not.toContain('#0b5fff');

  const change = { name: 'Kaval', url: 'https://www.kaval.test', colour: '#0b5fff' };
  expect(await publish(change)).toEqual({ status: 200, faults: [] });
  const moved = await visit(`/why-${vendorSlug(shippedVendor.name)}`);
  expect(moved.url).toBe(`${server.url}/why-kaval`);
  expect(moved.text).toContain('#0b5fff');
  expect(moved.text).not.toContain('Warangal');
  expect(await asha.open('brand.yaml')).toMatchObject({ data: { colour: '#aa0000' }, isOutdated: true });

  await asha.publish('vendor.yaml');
  expect((await visit('/why-kaval')).text).toContain('Warangal');
  expect((await deskApi(server, 'first-run')).company).toMatchObject(change);
  await publish({ url: '' });
  expect((await deskApi(server, 'first-run')).company.url).toBe('');
});
