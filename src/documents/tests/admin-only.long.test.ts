import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { fixturePage } from '../../../test/support/documents';
import { editorFor, makeDue, startEditor } from '../../../test/support/editor';
import { runCli } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';

vi.setConfig({ testTimeout: 180_000 });

const [offer, sales, webinar] = ['pages/offer.yaml', 'forms/ask.yaml', 'forms/webinar.yaml'];
const salesForm = readFileSync('e2e/fixtures/forms/fixture-demo.yaml', 'utf8');
const asRegistration = (text) => text.replace('kind: sales', 'kind: registration');
const refused = expect.arrayContaining([
  expect.objectContaining({ message: expect.stringContaining('only an admin') }),
]);

const pageWith = (path, ...actions) => ({
  ...fixturePage(path),
  blocks: [{ type: 'hero', title: 'A fixture', actions: actions.map((action) => ({ label: 'Go', ...action })) }],
});

onEachDatabase((engine) => {
  test('a marketer cannot put a form that they can read in a sales form’s place, by any road', async () => {
    const { server, asha } = await startEditor(engine);
    const draft = (file, document) => asha.edit(file, () => document);
    const faults = async (...files) => (await asha.send('publish', files)).faults;
    await asha.create(sales, salesForm);
    await asha.create(webinar, asRegistration(salesForm));
    await asha.create(offer, pageWith('/offer', { form: 'ask' }));
    await asha.create('pages/event.yaml', pageWith('/event', { form: 'webinar' }));
    await asha.publish(sales, webinar, offer, 'pages/event.yaml');

    await asha.edit(sales, asRegistration);
    expect(await faults(sales)).toEqual(refused);
    for (const action of [{ form: 'webinar' }, { href: '/forms/webinar' }]) {
      await draft(offer, pageWith('/offer', action));
      expect(await faults(offer)).toEqual(refused);
      expect((await asha.schedule(offer)).faults).toEqual(refused);
    }
    await asha.edit('menus.yaml', (text) => text.replace(/^( +form:) .*/m, '$1 webinar'));
    expect(await faults('menus.yaml')).toEqual(refused);
    expect((await asha.api('remove', { file: offer, keep: false, redirectTo: '/event' })).faults).toEqual(refused);

    // In two steps: add the one and then take out the other, or delete the page and make another at its address.
    await draft(offer, pageWith('/offer', { form: 'ask' }, { form: 'webinar' }));
    await asha.publish(offer);
    await draft(offer, pageWith('/offer', { form: 'webinar' }));
    expect(await faults(offer)).toEqual(refused);
    expect((await asha.api('remove', { file: offer, keep: false })).faults).toEqual([]);
    await asha.create('pages/again.yaml', pageWith('/offer', { form: 'webinar' }));
    expect(await faults('pages/again.yaml')).toEqual(refused);

    await (await editorFor(server, 'root', 'admin')).publish('pages/again.yaml');
    await asha.edit('pages/again.yaml', (text) => text.replace('label: Go', 'label: Register'));
    await asha.publish('pages/again.yaml');
  });
});

test('a schedule goes live with the rights that its author has then, and History is no way round', async () => {
  const { server, visit, asha } = await startEditor();
  const [root, file] = [await editorFor(server, 'root', 'admin'), 'vendor.yaml'];
  await editorFor(server, 'other', 'admin');
  const track = (url) =>
    root.edit(file, (text) => text.replace(/^analyticsScriptUrl:.*/m, `analyticsScriptUrl: "${url}"`));
  await track('https://crm.test/a.js');
  await root.publish(file);
  await track('');
  await root.publish(file);
  const [, { id }] = await asha.list(`history?file=${file}`);
  expect((await asha.api('restore', { file, id })).faults).toEqual(refused);

  await track('https://crm.test/b.js');
  expect((await root.schedule(file)).faults).toEqual([]);
  expect((await runCli(['users', 'remove', root.email], server.env)).code).toBe(0);
  await makeDue(server.store);
  await eventually(async () => expect((await asha.open(file)).schedule.failure).toContain('only an admin'));
  expect((await visit('/')).headers.get('content-security-policy')).not.toContain('crm.test');
});
