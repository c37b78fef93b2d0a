import { expect, test } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { asText, fixturePage } from '../../../test/support/documents';
import { editorFor, makeDue, startEditor } from '../../../test/support/editor';
import { onEachDatabase } from '../../../test/support/stores';
import { articleLimits } from '../../content/articles/front-matter';

const [page, article] = ['pages/offer.yaml', 'articles/printers.mdx'];
const offer = (title = 'Zorblat for banks', href = '/') => fixturePage('/offer', title, href);

async function siteWith(documents, engine = undefined) {
  const { server, asha, visit } = await startEditor(engine);
  const put = async (files) => {
    const texts = Object.entries(files).map(([file, document]) => [file, asText(document)]);
    const reply = await asha.ask('/api/content', { files: Object.fromEntries(texts) });
    expect(reply.status, reply.text).toBe(200);
  };
  await put(documents);
  const find = (text, options = {}) => asha.api(`replace/places?${new URLSearchParams({ text, ...options })}`);
  /** Replaces the places that start ticked, unless `isTicked` says otherwise. */
  async function replace(text, replacement, { isTicked = ({ caution }) => !caution, ...options } = {}) {
    const { version, places } = await find(text, options);
    const leftOut = places.filter((place) => !isTicked(place)).map(({ id }) => id);
    return asha.api('replace', { search: { text, ...options }, replacement, version, leftOut });
  }
  const undo = async (who = asha) => who.api('replace/undo', { id: (await who.list('replace/recent'))[0].id });
  const text = async (file) => (await asha.open(file)).text;
  const shown = async (path) => (await visit(path)).text;
  const audited = async (action) =>
    server.store.db.selectFrom('audit_events').select('detail').where('action', '=', action).execute();
  return { server, asha, visit, put, find, replace, undo, text, shown, audited };
}

const done = { status: 200, faults: [] };

onEachDatabase((engine) => {
  test('a double click publishes once, and a colleague undoes it to the very same documents', async () => {
    const body = '## About Zorblat\n\nZor**blat** is not Quux.\n\nZorblat';
    const site = await siteWith({ [page]: offer(), [article]: articleSource(body) }, engine);
    const { server, asha, find, undo, shown, audited } = site;
    const versions = () => Promise.all([page, article].map(async (file) => (await asha.open(file)).version));
    const before = await versions();
    const { version, documents } = await find('zorblat');
    expect(documents.map(({ file, ids }) => [file, ids.length])).toEqual([
      [page, 2],
      [article, 3],
    ]);

    const request = { search: { text: 'zorblat' }, replacement: 'Zorblat Quux', version, leftOut: [] };
    const replies = await Promise.all([asha.api('replace', request), asha.api('replace', request)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await shown('/offer')).toContain('Zorblat Quux for banks');
    expect(await audited('replaced')).toEqual([{ detail: `${page}, ${article}` }]);

    const ravi = await editorFor(server, 'ravi');
    const undone = await Promise.all([undo(ravi), undo(ravi)]);
    expect(undone.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await versions()).toEqual(before);
    expect(await audited('replacement-undone')).toHaveLength(1);
    expect(await asha.list('replace/recent')).toMatchObject([{ places: 5, by: asha.name, undone: { by: ravi.name } }]);
  });

  test('drafts and schedules get the change, stay unpublished, and go live later without a conflict', async () => {
    const site = await siteWith({ [page]: offer(), [article]: articleSource('Zorblat talks.') }, engine);
    const { server, asha, find, replace, text, shown } = site;
    await asha.edit(page, (source) => source.replace('A page for tests.', 'Unfinished words on Zorblat.'));
    await asha.edit(article, (source) => `${source}\nLater, Zorblat listens.\n`);
    await asha.schedule(article);
    expect((await find('Zorblat')).places.map(({ state }) => state)).toEqual([
      'live',
      'live',
      'draft',
      'live',
      'draft',
    ]);

    expect(await replace('Zorblat', 'Quux', { isTicked: ({ field }) => field[0] !== 'title' })).toEqual(done);
    expect(await shown('/offer')).not.toContain('Unfinished');
    expect(await shown('/blogs/printers')).not.toContain('Later');
    expect(await text(page)).toContain('Unfinished words on Quux.');
    await asha.publish(page);
    expect((await asha.open(page)).data).toMatchObject({
      title: 'Zorblat for banks',
      blocks: [{ title: 'Quux for banks' }],
    });
    expect((await asha.open(article)).schedule.outdated).toBe(false);
    await makeDue(server.store);
    await expect.poll(() => shown('/blogs/printers'), { timeout: 20_000 }).toContain('Later, Quux listens.');

    expect(await site.undo()).toEqual({ ...done, kept: [] });
    expect(await shown('/offer')).toContain('Unfinished words on Zorblat.');
    expect(await shown('/blogs/printers')).toContain('Later, Zorblat listens.');
  });

  test.for(['what is live', 'a draft'])(
    'a colleague who types on in %s keeps their words and gets the new name',
    async (what) => {
      const { server, asha, replace, undo } = await siteWith({ [page]: offer() }, engine);
      if (what === 'a draft') await asha.edit(page, (source) => source.replace('Onward', 'Begun'));
      const ravi = await editorFor(server, 'ravi');
      let { id, data, version } = await ravi.watch(page, 'open');
      const type = async (title) =>
        ({ version } = await ravi.api('save', { id, tab: ravi.tab, version, data: { ...data, title } }));

      await replace('Zorblat', 'Quux');
      await type('Zorblat for banks and');
      await type('Zorblat for banks and insurers');
      const loaded = await ravi.watch(page, 'edit', { version });
      expect(loaded).toMatchObject({
        isOutdated: false,
        data: { title: 'Quux for banks and insurers', blocks: [{ title: 'Quux for banks' }] },
      });

      ({ data, version } = loaded);
      await undo();
      await type('Quux for banks and insurers too');
      await ravi.publish(page);
      expect((await asha.open(page)).data.title).toBe('Zorblat for banks and insurers too');
    },
  );

  test('words that only a draft has are replaced once, and audited', async () => {
    const { asha, find, text, audited, visit } = await siteWith({ [article]: articleSource() }, engine);
    await asha.create(page, offer());
    const request = {
      search: { text: 'Zorblat' },
      replacement: 'Zorblat 2',
      version: (await find('Zorblat')).version,
      leftOut: [],
    };
    await Promise.all([asha.api('replace', request), asha.api('replace', request)]);
    expect(await text(page)).toContain('title: Zorblat 2 for banks');
    expect(await audited('replaced')).toHaveLength(1);
    expect((await visit('/offer')).status).toBe(404);
  });
});

test('a fault or a changed place stops all of it, and an edit elsewhere does not', async () => {
  const title = 'On Zorblat '.padEnd(articleLimits.title, 'x');
  const site = await siteWith({ [page]: offer(), [article]: articleSource('Spoolers.', { title }) });
  const { asha, put, find, replace, shown } = site;
  expect((await replace('Zorblat', 'Zorblat Two')).faults).toMatchObject([{ file: article, place: 'Title' }]);
  expect(await asha.list('replace/recent')).toEqual([]);

  const send = (version) =>
    asha.api('replace', { search: { text: 'Zorblat' }, replacement: 'Quux', version, leftOut: [] });
  const { version } = await find('Zorblat');
  await put({ [page]: offer('Zorblat, formerly Zorblat') });
  expect(await send(version)).toMatchObject({ status: 409, error: expect.stringContaining('have changed') });
  expect(await shown('/offer')).not.toContain('Quux');

  const again = await find('Zorblat');
  await put({ [article]: articleSource('Other words.', { title }) });
  expect(await send(again.version)).toEqual(done);
  expect(await shown('/blogs/printers')).toContain('Other words.');
});

test('undo keeps later edits, and names a document where the new words were edited', async () => {
  const site = await siteWith({ [page]: offer(), [article]: articleSource('Zorblat beats Quux.\n\nZorblat is old.') });
  const { asha, replace, undo, text } = site;
  await replace('Zorblat', 'Quux');
  await asha.edit(article, (source) =>
    source.replace('Quux beats Quux.', 'New.\n\nQuux beats Quux by far.').replace('Quux is', 'Mumble is'),
  );
  await asha.publish(article);
  await asha.edit(page, (source) => source.replaceAll('for banks', 'for big banks'));
  expect((await undo()).kept).toMatchObject([{ file: article }]);
  expect(await text(article)).toContain('New.\n\nZorblat beats Quux by far.\n\nMumble is old.');
  expect(await asha.open(page)).toMatchObject({ isOutdated: false, data: { title: 'Zorblat for big banks' } });
});

test('a translated page stays translated, also where the English is changed in only some places', async () => {
  const texts = [{ original: 'Zorblat for banks', text: 'बैंकों के लिए Zorblat' }];
  const site = await siteWith({ [page]: offer(), 'translations/hi-offer.yaml': { lang: 'hi', page: 'offer', texts } });
  const { replace, undo, shown } = site;
  expect(await replace('Zorblat', 'Quux')).toEqual(done);
  expect(await shown('/hi/offer')).toContain('बैंकों के लिए Quux');
  await undo();

  expect(await replace('Zorblat', 'Quux', { isTicked: ({ field }) => field[0] !== 'title' })).toEqual(done);
  const hindi = await shown('/hi/offer');
  expect(hindi).toContain('<title>बैंकों के लिए Zorblat');
  expect(hindi).toMatch(/<h1[^>]*>.*बैंकों के लिए Quux/);
  expect(hindi).not.toContain('for banks');
});

test('links follow a reworded heading, and an address changes only when links are searched', async () => {
  const { replace, undo, text } = await siteWith({
    [page]: offer('Banks', '/blogs/printers#about-zorblat'),
    [article]: articleSource(
      '[Below](#about-zorblat), or [there](https://example.org/zorblat).\n\n## About Zorblat\n\nText.',
    ),
  });
  expect(await replace('zorblat', 'Quux')).toEqual(done);
  expect(await text(page)).toContain('/blogs/printers#about-quux');
  expect(await text(article)).toContain('[Below](#about-quux), or [there](https://example.org/zorblat)');
  await undo();
  expect(await text(page)).toContain('/blogs/printers#about-zorblat');

  expect(await replace('example.org/zorblat', 'example.org/quux', { inLinks: true })).toEqual(done);
  expect(await text(article)).toContain('(https://example.org/quux).\n\n## About Zorblat');
});

test('a reworded choice is stored as before, and so is the form’s name in the CRM', async () => {
  const form = 'forms/poll.yaml';
  const question = {
    name: 'product',
    type: 'choice',
    label: 'Product',
    options: [{ label: 'Zorblat (cloud)' }, { label: 'Other' }],
  };
  const poll = {
    kind: 'registration',
    formType: 'Zorblat poll',
    title: 'Poll',
    submit: 'Send',
    fields: [{ name: 'email' }, question],
    consentWording: 'We keep it.',
    success: 'Thanks.',
    failure: 'It failed.',
  };
  const { asha, replace } = await siteWith({ [form]: poll });
  expect(await replace('Zorblat', 'Quux')).toEqual(done);
  const { formType, fields } = (await asha.open(form)).data;
  expect(formType).toBe('Zorblat poll');
  expect(fields[1].options).toEqual([{ label: 'Quux (cloud)', value: 'Zorblat (cloud)' }, { label: 'Other' }]);
});

test('the company’s name, once ticked, moves its pages with redirects, and undo moves them back', async () => {
  const { asha, replace, undo, visit } = await siteWith({ [page]: fixturePage('/about-{slug}') });
  const { name } = (await asha.open('vendor.yaml')).data;
  const { path } = await asha.open(page);
  expect(
    await replace(name, 'Quux', { isTicked: ({ file, field }) => file === 'vendor.yaml' && field[0] === 'name' }),
  ).toEqual(done);
  expect((await visit(path)).url).toMatch(/\/about-quux$/);
  expect(await undo()).toEqual({ ...done, kept: [] });
  expect(new URL((await visit('/about-quux')).url).pathname).toBe(path);
});
