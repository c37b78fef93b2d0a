import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { fixturePage } from '../../../test/support/documents';
import { editorFor } from '../../../test/support/editor';
import { fileOf, importing } from '../../../test/support/imports';
import { startServerOn } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { loadBuiltSite } from '../../publishing/built-site';
import { addRedirects } from './add';

vi.setConfig({ testTimeout: 180_000 });

const file = 'redirects.csv';
const summary = ({ lines }) => lines.map(({ where, outcome, what }) => `${where} | ${outcome} | ${what}`).sort();
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

async function start(engine) {
  const { env, store, run } = await importing(engine);
  const site = await loadBuiltSite(env.DATA_DIR);
  const server = { ...(await startServerOn(env, site)), store };
  async function answerTo(path) {
    const { status, headers } = await fetch(new URL(path, server.url), { redirect: 'manual' });
    return `${status} ${headers.get('location') ?? ''}`.trim();
  }
  const lines = [];
  const person = { via: 'token', isAdmin: false, mayPublish: true };
  const asMarketer = { store, installation: site.installation, person, report: (line) => lines.push(line) };
  return {
    asha: await editorFor(server, 'asha'),
    store,
    lines,
    add: (rows, publish) => addRedirects(asMarketer, rows, { publish }),
    answersTo: (...paths) => Promise.all(paths.map(answerTo)),
    importSheet: (text, options?) => run('redirects', fileOf('old.csv', text), options),
  };
}

const pluginRows = `"/old-pricing/","/contact",0,301,"url",41,"","active"
"/offer","/get-started",0,302,"url",9,"Until November","active"
"^/topic/(.*)","/solutions/$1",1,301,"url",120,"","active"
"/news","/blogs",1,307,"url",7,"","active"
`;

test('the exports of each program, and sheets of any shape, give the same redirects', async () => {
  const { run } = await importing();
  const json = [
    ['/old-pricing/', '/contact', false, 301, 1],
    ['/offer', '/get-started', false, 302, 1],
    ['^/topic/(.*)', '/solutions/$1', true, 301, 1],
    ['/news', '/blogs', true, 307, 1],
    ['/off', '/', false, 301, 2],
  ].map(([url, to, regex, action_code, group_id]) => ({ url, action_data: { url: to }, regex, action_code, group_id }));
  const sheets = {
    'redirection.csv': `source,target,regex,code,type,hits,title,status\n${pluginRows}`,
    'headless.csv': pluginRows,
    'redirection.json': JSON.stringify({ groups: [{ id: 2, enabled: false }], redirects: json }),
    'rank-math.csv': `id,source,matching,destination,type,category,status,ignore
1,/old-pricing/,exact,/contact,301,,active,\n1,/offer,exact,/get-started,302,,active,case
0,topic/(.*),regex,/solutions/$1,301,,active,\n1,/news,start,/blogs,307,,active,\n5,off,exact,/,301,,inactive,`,
    'yoast.csv': `Origin,Target,Type,Format\n/old-pricing/,/contact,301,plain\n/offer,/get-started,302,plain
^/topic/(.*),/solutions/$1,301,regex\n^/news.*,/blogs,307,regex\n/gone,,410,plain`,
    'own.csv': `Redirect map;;\n;;\nNEW URL;Old URL;Permanent?;Status\n/contact;/old-pricing/;Yes;Checked
/get-started;/offer;no;\n/solutions/*;/topic/*;TRUE;\n/blogs;/news*;0;`,
  };
  for (const [name, text] of Object.entries(sheets)) {
    const { lines } = await run('redirects', fileOf(name, text), { dryRun: true });
    const added = lines.filter((line) => line.file).map(({ what }) => what.split(':')[0]);
    expect(added.sort(), name).toEqual([
      '/news* to /blogs, temporary',
      '/offer to /get-started, temporary',
      '/old-pricing/ to /contact',
      '/topic/* to /solutions/*',
    ]);
  }
});

test('each row that cannot do what it did is named, as is each column that is not used', async () => {
  const { run } = await importing();
  const sheet = `source,target,regex,code,type,status,Expires
/a,,0,410,error,active,May\n/b,/,0,200,pass,active,\n/c,/,0,301,url,disabled,\n/d,/unknown,0,301,url,active,
^/(\\d+)$,/,1,301,url,active,\n/e,/,0,999,url,active,\n/f,/,0,301,url,Checked,\n/g,h,/,0,301,url,active,x`;
  expect(summary(await run('redirects', fileOf('old.csv', sheet), { dryRun: true }))).toEqual(
    matching(
      /^Column “Expires” . advice/,
      /^Row 2 . left out.*code: 410/,
      /^Row 3 . left out.*without redirecting/,
      /^Row 4 . left out.*switched off/,
      /^Row 5 . left out.*depended on the visitor/,
      /^Row 6 . left out.*cannot say this pattern/,
      /^Row 7 . left out.*code: 999/,
      /^Row 8 . added/,
      /^Row 8 . advice.*status: Checked/,
      /^Row 9 . left out.*more cells/,
    ),
  );
});

test('each host of the old addresses is named once, because it plays no part in matching', async () => {
  const { run } = await importing();
  const sheet = 'from,to\nhttps://shop.example/a,/\nSHOP.example/b,/\n/c,/\nwww.old.example/d,/';
  const lines = summary(await run('redirects', fileOf('old.csv', sheet), { dryRun: true }));
  expect(lines.filter((line) => line.includes('advice'))).toEqual(
    matching(/^Row 2 .* for shop\.example matches by its path/, /^Row 5 .* for www\.old\.example matches/),
  );
});

onEachDatabase((engine) => {
  test('good rows are published past bad ones, a draft gains them, and a second run undoes nothing', async () => {
    const { asha, store, answersTo, importSheet } = await start(engine);
    await asha.watch(file);
    await asha.edit(file, (text) => `${text}/mine,/about\n`);
    const sheet = `from,to,code\n/a,/b\n/b,/about,302\n/c,/contact\n/x,/nowhere\n/y,/z\n/z,/y\n/about,/\n/about/,/about
/agent-k9-technology,/\n/a,/blogs`;
    const first = await importSheet(sheet);
    expect(first.counts).toEqual(['3 new redirects', '7 left out']);
    expect(summary(first).filter((line) => line.includes('left out'))).toEqual(
      matching(
        /another redirect/,
        /another redirect/,
        /no page/,
        /back to itself/,
        /back to itself/,
        /still a page/,
        /leads to itself/,
      ),
    );
    expect(await answersTo('/a', '/b', '/x', '/mine', '/about')).toEqual(['301 /b', '302 /about', '404', '404', '200']);
    const audit = await store.db
      .selectFrom('audit_events')
      .select('detail')
      .where('action', '=', 'published')
      .execute();
    expect(audit).toEqual([{ detail: file }]);

    expect((await asha.open(file)).text).toMatch(/^from,to,temporary\n.*\/mine,\/about,\n\/a,\/b,\n\/b,\/about,yes\n/s);
    await asha.edit(file, (text) => text.replace('/a,/b,\n', '').replace('/c,/contact', '/c,/blogs'));
    await asha.publish(file);
    expect((await importSheet(sheet)).counts).toEqual(['0 new redirects', '4 already here', '6 left out']);
    expect(await answersTo('/a', '/b', '/c', '/mine')).toEqual(['404', '302 /about', '301 /blogs', '301 /about']);
  });

  test('rows wait in the draft until an import publishes them, and one that needs an admin is left out', async () => {
    const { asha, add, lines, answersTo } = await start(engine);
    const rows = ['/one', '/two'].map((from) => ({ from, to: '/about' }));
    expect(await add(rows, false)).toMatchObject({ added: 2 });
    expect(await add(rows, false)).toMatchObject({ added: 0 });
    expect(await answersTo('/one')).toEqual(['404']);
    await add(rows, true);
    expect(await asha.open(file)).toMatchObject({ hasDraft: false });

    const salesForm = readFileSync('e2e/fixtures/forms/fixture-demo.yaml', 'utf8');
    const pageWith = (path, form, more = {}) => ({
      ...fixturePage(path),
      blocks: [{ type: 'hero', title: 'A fixture', actions: [{ label: 'Go', form }] }],
      ...more,
    });
    await asha.create('forms/ask.yaml', salesForm);
    await asha.create('forms/webinar.yaml', salesForm.replace('kind: sales', 'kind: registration'));
    await asha.create('pages/offer.yaml', pageWith('/offer', 'ask'));
    await asha.create('pages/event.yaml', pageWith('/event', 'webinar'));
    await asha.publish('forms/ask.yaml', 'forms/webinar.yaml', 'pages/offer.yaml', 'pages/event.yaml');
    await asha.api('remove', { file: 'pages/offer.yaml', keep: false });

    await add(
      [
        { from: '/three', to: '/' },
        { from: '/offer', to: '/event' },
        { from: '/four', to: '/' },
      ],
      true,
    );
    expect(lines.at(-2).what).toContain('only an admin');
    expect(await answersTo('/one', '/three', '/offer', '/four')).toEqual(['301 /about', '301 /', '404', '301 /']);
    await asha.edit('pages/event.yaml', () => pageWith('/event', 'webinar', { oldAddresses: [{ from: '/Offer/' }] }));
    expect((await asha.send('publish', ['pages/event.yaml'])).faults[0].message).toContain('only an admin');
  });
});

test('a deleted page’s old addresses go where its visitors are sent', async () => {
  const { asha, answersTo } = await start('sqlite');
  const oldAddresses = ['/Old.php', '/?page_id=4', '/Contact/', '/a/', '/*/*'].map((from) => ({ from }));
  await asha.create('pages/a.yaml', { ...fixturePage('/a'), oldAddresses });
  await asha.publish('pages/a.yaml');
  expect((await asha.api('remove', { file: 'pages/a.yaml', keep: false, redirectTo: '/about' })).faults).toEqual([]);
  expect(await answersTo('/old.php', '/?page_id=4', '/a', '/contact')).toEqual([
    '301 /a',
    '301 /a',
    '301 /about',
    '200',
  ]);
});
