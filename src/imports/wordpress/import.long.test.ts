import { expect, test, vi } from 'vitest';
import { editorFor } from '../../../test/support/editor';
import { fileOf, folderOf, importing, zipped } from '../../../test/support/imports';
import { plainPicture } from '../../../test/support/pictures';
import { startServerOn } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { attachment, exportOf, item, oldSite, upload } from '../../../test/support/wordpress';
import { loadBuiltSite } from '../../publishing/built-site';

vi.setConfig({ testTimeout: 180_000 });

async function start(engine = undefined) {
  const { env, store, run } = await importing(engine);
  const site = await loadBuiltSite(env.DATA_DIR);
  const server = { ...(await startServerOn(env, site)), store };
  async function answerTo(path) {
    const { status, headers } = await fetch(new URL(path, server.url), { redirect: 'manual' });
    return `${status} ${headers.get('location') ?? ''}`.trim();
  }
  async function importItems(items, options = {}) {
    const report = await run('wordpress', fileOf('export.xml', exportOf(items)), options);
    await site.refresh(store);
    const list = report.lines.map(({ where, outcome, what }) => `${where} | ${outcome} | ${what}`).join('\n');
    return { counts: report.counts.join(', '), list };
  }
  return {
    asha: await editorFor(server, 'asha'),
    store,
    importItems,
    answers: async (...paths) =>
      Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await answerTo(path)]))),
    page: async (path) => (await fetch(new URL(path, server.url))).text(),
  };
}

const inUploads = async (...names) =>
  Object.fromEntries(
    await Promise.all(
      names.map(async (name, at) => [`wp-content/uploads/2024/03/${name}`, await plainPicture(`#${at + 1}48`, 60, 40)]),
    ),
  );
const linkTo = (slug, words = 'link') => `<a href="${oldSite}/2024/03/${slug}">${words}</a>`;
const path = (name) => new URL(upload(name)).pathname;

onEachDatabase((engine) => {
  test('public posts go live with their addresses and pictures, and nothing else does', async () => {
    const { importItems, answers, page, asha, store } = await start(engine);
    const tags = ['soc', ...Array.from({ length: 9 }, (_, at) => `Sample topic ${at}`)];
    const items = [
      item({
        id: 1,
        title: `Why {name} &amp; <em>more</em> ${'long '.repeat(20)}`,
        content: `<h1>Start</h1>See ${linkTo('post-2/#old-id')}, ${linkTo('post-3/', 'private')} and ${linkTo('gone/', 'gone')}.\n\n<img src="${upload('rack-300x200.png')}">`,
        tags,
        meta: { _wp_old_slug: 'first-name' },
      }),
      item({ id: 2, content: '<h3 id="old-id">Next steps</h3>Words.' }),
      item({ id: 3, status: 'private', content: `Secret <img alt="Plan" src="${upload('plan.png')}">` }),
      item({ id: 4, extra: '<wp:post_password>enter</wp:post_password>' }),
      item({ id: 5, status: 'future', date: '2099-01-01 10:00:00', utc: '2099-01-01 04:30:00' }),
      item({ id: 6, status: 'trash' }),
      item({ id: 7, meta: { _members_access_role: 'subscriber' } }),
      item({ id: 8, type: 'page', slug: 'contact', link: `${oldSite}/contact/` }),
      item({ id: 9, slug: '%e0%a4%b8%e0%a4%be', title: 'सा' }),
      attachment(20, 'rack.png', { parent: 1, alt: 'A rack' }),
      attachment(21, 'plan.png'),
      attachment(22, 'loose.png'),
      attachment(23, 'unused.png', { parent: 3 }),
    ];
    const files = await inUploads(
      'rack.png',
      'rack-300x200.png',
      'rack-150x150.png',
      'plan.png',
      'loose.png',
      'unused.png',
    );
    const options = { extra: fileOf('uploads.zip', await zipped(files)), publish: true };

    const plan = await importItems(items, { ...options, dryRun: true });
    for (const table of ['drafts', 'revisions', 'media_library'])
      expect(await store.content.selectFrom(table).selectAll().execute()).toEqual([]);
    const { counts, list } = await importItems(items, options);
    expect(counts).toBe('7 articles, 1 page draft, 4 files, 9 tags, 1 author, 3 published');
    expect(plan.counts).toBe(counts);
    expect(list).toMatch(/post in the trash \| left out \| 1 item/);
    expect(list).toMatch(/to do \| \/2024\/03\/gone\/ is not on the site/);

    const expected = {
      '/2024/03/post-1/': '301 /blogs/post-1',
      '/2024/03/first-name/': '301 /blogs/post-1',
      '/2024/03/post-1/amp/': '301 /blogs/post-1',
      '/2024/03/post-1/feed/': '301 /blogs/post-1',
      '/2024/03/first-name/comment-page-2/': '301 /blogs/post-1',
      '/2024/03/post-3/amp/': '404',
      '/2024/03/post-1/other/': '404',
      '/?p=2': '301 /blogs/post-2',
      '/2024/03/%E0%A4%B8%E0%A4%BE/': '301 /blogs/article-2024-03-05',
      [path('rack.png')]: '301 /media/rack.png',
      [path('rack-150x150.png')]: '301 /media/rack.png',
      [path('loose.png')]: '301 /media/loose.png',
      '/file-20/': '301 /media/rack.png',
      '/media/rack.png': '200',
      '/feed/': '301 /rss.xml',
      '/2024/03/': '301 /blogs',
      '/contact': '200',
      '/?p=3': '200',
    };
    expect(await answers(...Object.keys(expected))).toEqual(expected);
    const hidden = [3, 4, 5, 6, 7].flatMap((id) => [`/blogs/post-${id}`, `/2024/03/post-${id}/`]);
    const more = ['/contact-2', '/media/plan.png', path('plan.png'), '/media/unused.png', path('unused.png')];
    expect(new Set(Object.values(await answers(...hidden, ...more)))).toEqual(new Set(['404']));
    expect(await page('/tag/sample-topic-3/')).toContain('href="/blogs/post-1"');

    const html = await page('/blogs/post-1');
    for (const part of ['Why {name} &amp; more long', 'Sample Writer', '2024-03-05T01:30:00+05:30', 'alt="A rack"'])
      expect(html).toContain(part);
    expect(html).toMatch(/href="\/blogs\/post-2#next-steps"[^>]*>link<\/a>, private and gone\./);
    expect((await asha.open('articles/post-1.mdx')).data.tags).toEqual(['SOC', ...tags.slice(1)]);
    expect((await asha.open('pages/contact-2.yaml')).state).toBe('draft');
    expect((await asha.send('review', ['pages/contact-2.yaml'])).faults).toEqual([]);

    const revisions = () => store.content.selectFrom('revisions').select('id').execute();
    const before = await revisions();
    expect((await importItems(items, options)).counts).toBe('0 articles, 8 already here, 0 published');
    expect(await revisions()).toEqual(before);
  });

  test('a second import brings missing pictures and later changes, and undoes nothing', async () => {
    const { importItems, answers, asha } = await start(engine);
    const picture = `<img alt="A rack" src="${upload('rack.png')}">`;
    const posts = (words) => [1, 2, 3, 4].map((id) => item({ id, content: `${words} ${picture}` }));
    expect((await importItems(posts('First'))).counts).toBe('4 articles, 1 author, 4 waiting for a person');
    expect(await answers('/blogs/post-1')).toEqual({ '/blogs/post-1': '404' });

    await asha.edit('articles/post-2.mdx', (text) => `${text}\nTyped here.\n`);
    await asha.api('discard', {
      file: 'articles/post-3.mdx',
      version: (await asha.open('articles/post-3.mdx')).version,
    });
    const later = posts('Second').with(3, item({ id: 4, status: 'private' }));
    const { counts, list } = await importItems(later, { extra: folderOf(await inUploads('rack.png')), publish: true });
    expect(counts).toBe('0 articles, 1 file, 2 brought up to date, 2 already here, 1 published');
    expect(list).toMatch(/Post 2 \| already here \| .*edited here.*\nPost 3 \| already here \| .*stays deleted/);
    expect((await asha.open('articles/post-1.mdx')).text).toMatch(/Second\n\n!\[A rack\]\(\/media\/rack\.png\)/);
    expect((await asha.open('articles/post-2.mdx')).text).toMatch(/First[\s\S]*Typed here/);
    expect(Object.values(await answers(...[1, 2, 3, 4].map((id) => `/blogs/post-${id}`)))).toEqual([
      '200',
      '404',
      '404',
      '404',
    ]);
  });
});

test('the to-do list settles a thing wherever it is, and then publishes with the links mended', async () => {
  const { importItems, page, asha, answers } = await start();
  const picture = `<img src="${upload('rack.png')}">`;
  const items = [
    item({ id: 1, content: `Read ${linkTo('post-2/', 'the next')}.` }),
    item({ id: 2, content: `One ${picture} [tip a="1"]kept[/tip]` }),
    item({ id: 3, content: `Two ${picture} <ul><li><img src="${upload('lost.png')}"></li></ul>` }),
    item({ id: 4, content: `Three ${picture}`, status: 'draft' }),
    item({ id: 5, content: '' }),
  ];
  const options = { extra: folderOf(await inUploads('rack.png')), publish: true };
  await importItems(items, options);
  expect(await page('/blogs/post-1')).toContain('Read the next.');

  const { altText, shortcodes, missing, ready, byHand } = await asha.api('imported');
  expect([altText, shortcodes, missing].map(({ total }) => total)).toEqual([1, 1, 1]);
  expect([ready, byHand.map(({ why }) => why)]).toEqual([[], ['Was not public', 'Has no text']]);
  const all = [1, 2, 3, 4, 5].map((id) => `articles/post-${id}.mdx`);
  const publish = () => asha.api('imported/publish', { files: all });
  await publish();
  expect(await answers('/blogs/post-2')).toEqual({ '/blogs/post-2': '404' });

  const describe = { kind: 'alt text', group: '/media/rack.png', alt: 'A rack' };
  const twice = await Promise.all([asha.api('imported/settle', describe), asha.api('imported/settle', describe)]);
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  await asha.api('imported/settle', { kind: 'shortcode', group: 'tip' });
  await asha.api('imported/settle', { kind: 'missing' });
  await importItems(items, { ...options, publish: false });
  await publish();

  expect(await page('/blogs/post-1')).toMatch(/href="\/blogs\/post-2"[^>]*>the next</);
  expect(await page('/blogs/post-2')).toMatch(/alt="A rack".*>kept</);
  expect(Object.values(await answers('/blogs/post-3', '/blogs/post-4'))).toEqual(['200', '404']);
  expect(await asha.api('imported')).toMatchObject({ ready: [], behind: [], altText: { total: 0 } });
});

test('what a plugin or a page builder kept private stays so, and a term with another slug finds its list', async () => {
  const { importItems, answers, page } = await start();
  const items = [
    item({ id: 1, extra: '<category domain="category" nicename="news">Company updates</category>' }),
    item({ id: 2, content: 'Free [restrict paid=true]Paid[/restrict]', tags: ['UNSEEN'] }),
    item({ id: 3, status: 'draft', content: '[some_slider image="20"]' }),
    item({ id: 4, type: 'deal', meta: { layout: JSON.stringify([upload('b-300x200.png')]).replaceAll('/', '\\/') } }),
    attachment(20, 'a.png'),
    attachment(21, 'b.png'),
  ];
  const { list } = await importItems(items, { extra: folderOf(await inUploads('a.png', 'b.png')), publish: true });
  expect(list).toMatch(/Post 2 \| advice \| A shortcode kept part of it for members/);
  expect(Object.values(await answers('/media/a.png', '/media/b.png', '/blogs/post-2'))).toEqual(['404', '404', '404']);
  expect(await page('/category/news/')).toContain('href="/blogs/post-1"');
  expect(await page('/blogs?tag=unseen')).not.toContain('UNSEEN');
});

test('an answer on the to-do list outlasts an import that brings the pictures', async () => {
  const { importItems, asha } = await start();
  const items = [item({ id: 1, content: `Words. [some_form id="1"] <img alt="A" src="${upload('a.png')}">` })];
  await importItems(items);
  await asha.api('imported/settle', { kind: 'shortcode', group: 'some_form' });
  expect((await importItems(items)).list).toContain('already here | Imported before.');
  const { counts } = await importItems(items, { extra: folderOf(await inUploads('a.png')), publish: true });
  expect(counts).toBe('0 articles, 1 file, 1 brought up to date, 1 published');
  expect((await asha.open('articles/post-1.mdx')).text).toMatch(/Words\.\n\n!\[A\]\(\/media\/a\.png\)\n$/);
});

test('a post whose address a redirect has holds back no other', async () => {
  const { importItems, asha, answers } = await start();
  await asha.ask('/api/content', {
    files: { 'redirects.csv': 'from,to\n/blogs/post-2,/contact\n/agent-k9-technology,/\n' },
  });
  const { list } = await importItems(
    [1, 2, 3].map((id) => item({ id })),
    { publish: true },
  );
  expect(list).toMatch(/Post 2 \| to do \| It stays a draft: redirects\.csv/);
  expect(Object.values(await answers('/blogs/post-1', '/blogs/post-2', '/blogs/post-3'))).toEqual([
    '200',
    '301 /contact',
    '200',
  ]);
});

test('a file that is cut, or is something else, is refused before anything is stored', async () => {
  const { run, store } = await importing();
  const whole = exportOf([item({ id: 1 }), item({ id: 2 })]);
  const refusals = [
    [whole.slice(0, -200), /ends too soon/],
    ['<rss><channel><item><title>A feed</title></item></channel></rss>', /not a WordPress export/],
    [Buffer.from(whole.replace('Post 2', 'Café'), 'latin1'), /not UTF-8/],
    [exportOf([]), /holds no posts/],
  ];
  for (const [content, message] of refusals)
    await expect(run('wordpress', fileOf('export.xml', content))).rejects.toThrow(message);
  expect(await store.content.selectFrom('drafts').selectAll().execute()).toEqual([]);

  const huge = item({ id: 3, content: '<p>word</p>'.repeat(6000) });
  const untidy = `\uFEFF<br /><b>Warning</b>: from PHP<br />\n${exportOf([item({ id: 1 }), huge]).replaceAll('\n', '\r\n')}`;
  expect((await run('wordpress', fileOf('export.xml', untidy))).counts).toEqual([
    '1 article',
    '1 author',
    '1 left out',
  ]);
});
