import { expect, test } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { asText, fixturePage } from '../../../test/support/documents';
import { startEditor } from '../../../test/support/editor';
import { onEachDatabase } from '../../../test/support/stores';

const post = (person, files) =>
  person.ask('/api/content', { files }).then(({ status, text }) => ({ status, ...JSON.parse(text) }));

onEachDatabase((engine) => {
  test('files go live at once, all or none, and a fault has its file and line', async () => {
    const { asha, visit } = await startEditor(engine);
    const good = { 'articles/good.md': articleSource('Zebracorns.') };
    expect(await post(asha, { ...good, 'articles/bad.md': articleSource('One.\n\n[Two](/nowhere)') })).toMatchObject({
      status: 400,
      error: expect.stringMatching(/^articles\/bad\.md:\d+: the link "\/nowhere" leads to no page/),
      faults: [{ file: 'articles/bad.md', line: expect.any(Number) }],
    });
    expect((await visit('/blogs/good')).status).toBe(404);

    expect(await post(asha, good)).toEqual({ status: 200, published: ['articles/good.mdx'] });
    expect((await visit('/blogs/good')).text).toContain('Zebracorns.');
    expect((await visit('/blogs?q=zebracorn')).text).toContain('href="/blogs/good"');
    expect(await post(asha, good)).toEqual({ status: 200, published: [] });
  });
});

test('it takes only documents, and only what the person may publish', async () => {
  const { asha } = await startEditor();
  const vendor = `${(await asha.open('vendor.yaml')).text.replace(/^analyticsScriptUrl:.*\n/m, '')}analyticsScriptUrl: https://tracker.example/a.js\n`;
  for (const [file, text, message] of [
    ['../outside.yaml', 'a: b', /is not a document/],
    ['media/a.svg', '<svg/>', /is not text/],
    ['pages/a.yaml', 'a: [', /pages\/a.yaml:\d/],
    ['vendor.yaml', vendor, /only an admin/],
  ])
    expect(await post(asha, { [file]: text })).toMatchObject({ status: 400, error: expect.stringMatching(message) });
  expect((await post(asha, {})).status).toBe(400);
});

test('pinning an article moves the others down, in their drafts too, and off the front at the end', async () => {
  const { asha, visit } = await startEditor();
  const pinned = (name, front) => [`articles/${name}.md`, articleSource('Words.', { front })];
  const names = ['a', 'b', 'c', 'd', 'e'];
  const front = async () =>
    [...(await visit('/blogs')).text.matchAll(/href="\/blogs\/(\w+)"/g)].map(([, name]) => name).join('');
  await post(asha, Object.fromEntries(names.map((name, at) => pinned(name, at + 1))));
  expect(await front()).toBe('abcde');

  await asha.edit('articles/c.mdx', (text) => text.replace('Words', 'Drafted'));
  await asha.create('articles/f.mdx', pinned('f', 2)[1]);
  await asha.publish('articles/f.mdx');
  expect(await front()).toBe('afbcd');
  expect((await asha.open('articles/e.mdx')).data.front).toBeUndefined();
  await asha.publish('articles/c.mdx');
  expect(await front()).toBe('afbcd');

  // A draft that is open is not changed under its editor, and must not take its place back unasked.
  await asha.watch('articles/a.mdx');
  await asha.edit('articles/a.mdx', (text) => text.replace('Words', 'Drafted'));
  await asha.create('articles/g.mdx', pinned('g', 1)[1]);
  await asha.publish('articles/g.mdx');
  expect((await asha.open('articles/a.mdx')).isOutdated).toBe(true);
});

test('a share image’s address changes with its content, and with nothing else', async () => {
  const { asha, visit, server } = await startEditor();
  async function imageAfter(files) {
    expect((await post(asha, files)).status).toBe(200);
    const address = /og:image" content="https?:\/\/[^/]+([^"]+)/.exec((await visit('/offer')).text)[1];
    return { address, bytes: Buffer.from(await (await fetch(server.url + address)).arrayBuffer()).toString('base64') };
  }
  const first = await imageAfter({ 'pages/offer.yaml': asText(fixturePage('/offer')) });
  expect(await imageAfter({ 'pages/offer.yaml': asText(fixturePage('/offer', undefined, '/about')) })).toEqual(first);
  const rebranded = await imageAfter({ 'brand.yaml': 'colour: "#0b5fff"' });
  expect(rebranded.address).not.toBe(first.address);
  expect(rebranded.bytes).not.toBe(first.bytes);
});
