import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { asData } from '../../../test/support/data';
import { deskApi } from '../../../test/support/desk';
import { fixturePage } from '../../../test/support/documents';
import { editorFor, makeDue, startEditor } from '../../../test/support/editor';
import { eventually } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase, scratchFolder, scratchStore } from '../../../test/support/stores';
import { readers, storeSubscribers } from '../../../test/support/subscribers';
import { listMailings } from '../../audience/queries/progress';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { today } from '../../lib/time-zones';
import { appendRevisions, headOf } from '../../publishing/queries/revisions';
import { listEvents } from '../../team/queries/audit';
import { listDrafts } from '../queries/drafts';
import { listSchedules } from '../queries/schedules';
import { momentOf } from '../schedules';

// Each test publishes several times, and each publish renders the site.
vi.setConfig({ testTimeout: 180_000 });

const offer = 'pages/offer.yaml';
const actions = async ({ store }) => (await listEvents(store.db, {}, { limit: 50 })).map(({ action }) => action);
const article = (title, fields = '', words = 'Some words.') =>
  `---\ntitle: ${title}\ndescription: For tests.\npublished: 2025-01-01\ntags: [Fixture]\n${fields}---\n\n${words}\n`;

/** Publishes behind the editor's back, as an import or an older release would. */
const publishDirectly = async ({ store }, path, text, shipped_hash = null) =>
  appendRevisions(store, await headOf(store.content), [
    { path, data: asData(path, text), shipped_hash, as_shipped: 0, author: 'test' },
  ]);

onEachDatabase((engine) => {
  test('a mailing follows its article to a new address, and no change is made without its audit row', async () => {
    const held = [];
    const smtp = await startTestSmtp({ onRcptTo: (_to, _session, done) => (held.length ? done() : held.push(done)) });
    const { server, visit, asha } = await startEditor(engine, { ...smtp.env, LIST_MAILS_PER_MINUTE: '60000' });
    const { db } = server.store;
    await storeSubscribers(server.store, readers(3));
    const { articles, documents } = await asha.api('site');
    const [{ slug }] = articles;
    const { file } = documents.find(({ path }) => path === `/blogs/${slug}`);
    const send = (article) => deskApi(server, 'mailings/send', { article, list: 'threat-alerts' });
    await send(slug);
    await eventually(() => expect(held).toHaveLength(1));

    await sql`alter table audit_events rename to away`.execute(db);
    expect((await asha.api('rename', { file, name: 'moved' })).status).toBe(500);
    await sql`alter table away rename to audit_events`.execute(db);
    expect([await headOf(server.store.content), (await visit('/blogs/moved')).status]).toEqual([null, 404]);
    expect(await listMailings(db, 5)).toMatchObject([{ article: slug }]);

    expect(await asha.api('rename', { file, name: 'moved' })).toMatchObject({ faults: [] });
    expect((await send('moved')).queued).toBe(0);
    held[0]();
    await eventually(async () =>
      expect(await listMailings(db, 5)).toMatchObject([{ article: 'moved', copies: { delivered: 3 } }]),
    );
    expect(smtp.received.map(({ text }) => text.includes('/blogs/moved?'))).toEqual([false, true, true]);
    expect((await actions(server))[0]).toBe('address-changed');
    expect(await asha.list(`history?file=${file.replace(slug, 'moved')}`)).toMatchObject([
      { event: 'renamed', live: true },
      { event: 'shipped', live: false },
    ]);
  });

  test('history follows a rename, through a backup too, and the old name is free for another document', async () => {
    const { server, visit, asha } = await startEditor(engine);
    const [alpha, beta] = ['articles/alpha.mdx', 'articles/beta.mdx'];
    const history = (file, who = asha) => who.list(`history?file=${file}`);
    const events = async (file) => (await history(file)).map(({ event }) => event);
    const removed = async (who = asha) => (await who.api('site')).removed.map(({ file }) => file);
    await asha.edit('tags.yaml', (text) => `${text}  - Fixture\n`);
    await asha.create(alpha, article('Alpha', '', 'First words.'));
    await asha.publish('tags.yaml', alpha);
    await asha.edit(alpha, (text) => text.replace('First', 'Discarded'));
    await asha.api('discard', { file: alpha, version: (await asha.open(alpha)).version });
    await asha.edit(alpha, (text) => text.replace('First', 'Second'));
    await asha.publish(alpha);
    await asha.api('rename', { file: alpha, name: 'beta' });

    expect(await events(beta)).toEqual(['renamed', 'published', 'set-aside', 'published']);
    expect(await removed()).toEqual([]);
    const entries = await history(beta);
    const version = (at) => asha.api(`version?file=${beta}&id=${entries[at].id}`);
    expect((await version(0)).changes).toEqual([]);
    expect(JSON.stringify((await version(2)).data)).toContain('Discarded');

    const file = join(scratchFolder(), 'backup.db');
    await backUp({ dataDir: server.env.DATA_DIR, databaseUrl: server.env.DATABASE_URL }, file);
    const other = await startEditor(engine);
    await restore(other.server.store, file);
    expect((await history(beta, other.asha)).map(({ id }) => id)).toEqual(entries.map(({ id }) => id));
    expect(await removed(other.asha)).toEqual([]);

    await asha.api('restore', { file: beta, id: entries[3].id });
    expect(await visit('/blogs/alpha')).toMatchObject({
      url: `${server.url}/blogs/beta`,
      text: expect.stringContaining('First words'),
    });

    await asha.create(alpha, article('Another'));
    expect(await events(alpha)).toEqual([]);
    await asha.api('discard', { file: alpha, version: (await asha.open(alpha)).version });
    expect([await events(alpha), await removed()]).toEqual([['set-aside'], [alpha]]);
    expect(await events(beta)).toHaveLength(5);
  });

  test('a renamed draft keeps its open tabs, and an older backup does not bring its old name back', async () => {
    const { server, asha } = await startEditor(engine);
    const ravi = await editorFor(server, 'ravi');
    const [alpha, beta, gamma] = ['articles/alpha.mdx', 'articles/beta.mdx', 'articles/gamma.mdx'];
    await asha.create(alpha, article('Alpha'));
    const { id, data, version } = await ravi.open(alpha);
    const file = join(scratchFolder(), 'backup.db');
    await backUp({ dataDir: server.env.DATA_DIR, databaseUrl: server.env.DATABASE_URL }, file);
    await asha.api('rename', { file: alpha, name: 'beta' });
    await asha.api('rename', { file: beta, name: 'gamma' });

    const saved = await ravi.api('save', { id, data: { ...data, title: 'More' }, version, tab: ravi.tab });
    expect(await ravi.watch(alpha, 'edit', { id })).toMatchObject({
      file: gamma,
      state: 'draft',
      version: saved.version,
    });
    await restore(server.store, file);
    expect(await listDrafts(server.store.content)).toMatchObject([{ path: gamma, data: { title: 'More' } }]);

    await asha.api('rename', { file: gamma, name: 'alpha' });
    expect(await asha.watch(beta)).toMatchObject({ id, file: alpha });
    expect((await asha.api('site')).removed).toEqual([]);
  });

  test('schedules and drafts follow a change of address, and a schedule never undoes a later publish', async () => {
    const { server, visit, asha } = await startEditor(engine);
    const [alpha, fresh, linking, clashing] = ['alpha', 'fresh', 'linking', 'clashing'].map(
      (name) => `articles/${name}.mdx`,
    );
    await asha.edit('tags.yaml', (text) => `${text}  - Fixture\n`);
    await asha.create(offer, fixturePage('/offer'));
    await asha.create(alpha, article('Alpha'));
    await asha.create(linking, article('Linking', '', 'Some words on [this](/offer) and [that](/blogs/alpha).'));
    await asha.create(clashing, article('Clashing', '', 'Other words.'));
    await asha.publish('tags.yaml', offer, alpha, linking, clashing);
    await asha.create(fresh, article('Fresh', 'related: [alpha]\n', 'See [that](/blogs/alpha).'));
    await asha.edit(linking, (text) => text.replace('Some', 'Better'));
    await asha.edit(clashing, (text) => text.replace('Other', 'Scheduled'));
    expect((await asha.schedule(fresh, linking, clashing)).faults).toEqual([]);

    await asha.api('rename', { file: alpha, name: 'beta' });
    await asha.edit(offer, (text) => text.replace('/offer', '/deal'));
    await asha.publish(offer);
    expect(await asha.open(linking)).toMatchObject({ isOutdated: false, schedule: { outdated: false } });

    await publishDirectly(server, clashing, article('Clashing', '', 'Rival words.'));
    expect((await asha.open(clashing)).isOutdated).toBe(true);
    await asha.api('prefer-draft', { file: clashing });
    expect(await asha.open(clashing)).toMatchObject({ isOutdated: false, schedule: { outdated: true } });
    await makeDue(server.store);
    await eventually(async () => expect((await asha.open(clashing)).schedule.failure).toContain('choose which stays'));
    expect((await asha.list(`history?file=${clashing}`))[0]).toMatchObject({ by: 'test', live: true });

    await asha.schedule(fresh, linking, clashing);
    await makeDue(server.store);
    await eventually(async () => expect((await visit('/blogs/clashing')).text).toContain('Scheduled words'));
    expect((await asha.open(fresh)).data).toEqual(
      asData(fresh, article('Fresh', 'related: [beta]\n', 'See [that](/blogs/beta).')),
    );
    expect((await asha.open(linking)).text).toContain('Better words on [this](/deal) and [that](/blogs/beta).');
  });

  test('a schedule publishes the drafts as they were, once, and history brings a version back', async () => {
    const { server, visit, asha } = await startEditor(engine);
    const form = 'forms/fresh.yaml';
    await asha.create(form, readFileSync('e2e/fixtures/forms/fixture-demo.yaml', 'utf8'));
    await asha.create('pages/other.yaml', fixturePage('/other'));
    const page = fixturePage('/offer', 'Zebracorns');
    page.blocks[0].actions = [{ label: 'Ask', form: 'fresh' }];
    await asha.create(offer, page);
    expect((await asha.api('site')).shared.forms.fresh).toMatchObject({ title: 'Demo form' });
    const candidates = await asha.list(`candidates?file=${offer}`);
    expect(candidates.filter(({ needed }) => needed).map(({ file }) => file)).toEqual([offer, form]);
    expect((await asha.schedule(offer)).faults).toMatchObject([
      { title: 'Zebracorns', place: 'Block 1 (Hero) › Button 1 › Opens the form' },
    ]);

    await asha.schedule(offer, form);
    await asha.edit(offer, (text) => text.replaceAll('Zebracorns', 'Half typed'));
    expect((await asha.open(offer)).schedule).toMatchObject({
      at: '2099-01-26T04:00:00.000Z',
      together: [form],
      outdated: true,
    });
    expect((await visit('/offer')).status).toBe(404);
    await makeDue(server.store);
    await eventually(async () => expect((await visit('/offer')).text).toContain('Zebracorns'));
    expect(await asha.open(offer)).toMatchObject({ state: 'changed', text: expect.stringContaining('Half typed') });
    expect((await visit('/other')).status).toBe(404);

    await asha.publish(offer);
    const history = await asha.list(`history?file=${offer}`);
    expect(history).toMatchObject([{ by: asha.name, live: true }, { live: false }]);
    expect((await asha.api(`version?file=${offer}&id=${history[0].id}`)).changes[0]).toEqual({
      place: 'Title',
      before: 'Zebracorns',
      after: 'Half typed',
    });
    await asha.api('restore', { file: offer, id: history[1].id });
    expect((await visit('/offer')).text).toContain('Zebracorns');
    expect((await actions(server)).slice(0, 4)).toEqual([
      'restored',
      'published',
      'published-on-schedule',
      'scheduled',
    ]);
  });

  test('a backup carries drafts and schedules, but brings back none that was dealt with since', async () => {
    const { server, asha } = await startEditor(engine);
    await asha.create(offer, fixturePage('/offer'));
    await asha.create('pages/other.yaml', fixturePage('/other'));
    await asha.schedule(offer);
    const file = join(scratchFolder(), 'backup.db');
    await backUp({ dataDir: server.env.DATA_DIR, databaseUrl: server.env.DATABASE_URL }, file);

    const fresh = await scratchStore(engine);
    await restore(fresh, file);
    for (const list of [listDrafts, listSchedules])
      expect(await list(fresh.content)).toEqual(await list(server.store.content));

    await asha.api('discard', { file: offer, version: (await asha.open(offer)).version });
    await restore(server.store, file);
    expect(await asha.open(offer)).toMatchObject({ state: 'removed' });
    expect(await listSchedules(server.store.content)).toEqual([]);
  });
});

test('a preview link shows one draft and its picture, to nobody else, until it ends', async () => {
  const { server, visit, asha } = await startEditor();
  await fetch(`${server.desk.url}/api/media/upload?name=secret.png`, {
    method: 'POST',
    headers: { ...asha.headers, 'content-type': 'application/octet-stream' },
    body: readFileSync('e2e/fixtures/media/fixture-cover.png'),
  });
  const file = 'articles/embargo.mdx';
  await asha.edit('tags.yaml', (text) => `${text}  - Fixture\n`);
  await asha.create(file, article('Zebracorns', 'draft: true\n', '![A chart](/media/secret.png)\n\nWords.'));
  await asha.create(offer, fixturePage('/offer'));
  const link = async () => (await asha.api('previews', { file, hours: 1 })).url;
  const url = await link();

  const preview = await visit(url);
  expect(preview).toMatchObject({ url: `${url}/blogs/embargo`, text: expect.stringContaining('Zebracorns') });
  expect(Object.fromEntries(preview.headers)).toMatchObject({
    'x-robots-tag': 'noindex, nofollow',
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
  });
  const pictures = [...new Set(preview.text.match(/(?<=[" ])\/[^" ]*media\/[^" ,]+/g))];
  expect(pictures.length).toBeGreaterThan(1);
  for (const address of pictures) {
    expect((await visit(address)).headers.get('content-type')).toMatch(/^image/);
    expect((await visit(address.replace(/.*(?=\/media\/)/, ''))).status).toBe(404);
  }
  for (const path of ['/blogs/embargo', '/share/blogs/embargo.png', `${url}/offer`, `${url}x`])
    expect((await visit(path)).status).toBe(404);
  expect((await visit(`${url}/forms/contact`)).status).toBe(403);
  for (const path of ['/moved?a=b', '//moved?a=b'])
    expect((await fetch(url + path, { redirect: 'manual' })).headers.get('location')).toBe('/moved?a=b');
  for (const path of ['/blogs', '/rss.xml', '/sitemap.xml', '/blogs?q=zebracorns', '/llms.txt'])
    expect((await visit(path)).text).not.toContain('embargo');

  await asha.edit(file, (text) => text.replace('title: Zebracorns', ''));
  expect((await visit(url)).status).toBe(409);
  await server.store.content.updateTable('previews').set({ expires_at: new Date().toISOString() }).execute();
  expect((await visit(url)).status).toBe(404);
  const another = await link();
  await asha.api('previews/withdraw', { file });
  expect((await visit(another)).status).toBe(404);
  expect((await actions(server))[0]).toBe('previews-withdrawn');
});

test('a changed address redirects and fixes links, also for drafts, and removal names what links there', async () => {
  const { server, visit, asha } = await startEditor();
  const untouched = '[theirs](https://other.test/offer), one, /offer and `/blogs/one`.\n\n```\nPOST /offer\n```';
  const [ad, one, two] = ['pages/ad.yaml', 'articles/one.mdx', 'articles/two.mdx'];
  await asha.edit('tags.yaml', (text) => `${text}  - Fixture\n`);
  await asha.create(offer, fixturePage('/offer'));
  await asha.create(ad, fixturePage('/ad', 'Advert', '/offer?from=ad'));
  await asha.create(one, article('One'));
  await asha.create(
    two,
    article('Two', 'related:\n  # one, as legal asked\n  - one\n', `[One](/blogs/one), ${untouched}`),
  );
  await asha.publish('tags.yaml', offer, ad, one, two);
  const move = (from, to) => asha.edit(offer, (text) => text.replace(from, to)).then(() => asha.publish(offer));

  await asha.edit(ad, (text) => text.replace('A page for tests', 'Still a draft'));
  await move('/offer', '/deal');
  expect((await visit('/offer')).url).toBe(`${server.url}/deal`);
  expect((await visit('/ad')).text).not.toContain('Still a draft');
  await asha.publish(ad);
  expect((await asha.open(ad)).text).toMatch(/Still a draft.*\/deal\?from=ad/s);
  await move('/deal', '/offer');
  expect((await visit('/deal')).url).toBe(`${server.url}/offer`);

  expect(await asha.api('rename', { file: one, name: 'uno' })).toMatchObject({ faults: [], file: 'articles/uno.mdx' });
  expect((await visit('/blogs/one')).url).toBe(`${server.url}/blogs/uno`);
  expect((await asha.open(two)).data).toEqual(
    asData(two, article('Two', 'related:\n  # one, as legal asked\n  - uno\n', `[One](/blogs/uno), ${untouched}`)),
  );

  const { faults } = await asha.api('remove', { file: offer, keep: false });
  expect(faults.map(({ title }) => title).sort()).toEqual(['Advert', 'Redirects']);
  await asha.api('remove', { file: offer, keep: false, redirectTo: '/ad' });
  expect((await visit('/deal')).url).toBe(`${server.url}/ad`);
  expect((await asha.api('site')).removed.map(({ file }) => file)).toContain(offer);
});

test('a new name moves its pages, and only an admin can add another host’s script', async () => {
  const { server, visit, asha } = await startEditor();
  const file = 'vendor.yaml';
  const { slug } = (await asha.api('site')).placeholders;
  await asha.edit(file, (text) => text.replace(/^name: .*/m, 'name: Kavach Labs'));
  await asha.publish(file);
  expect((await visit(`/why-${slug}?a=b`)).url).toBe(`${server.url}/why-kavach-labs?a=b`);

  await asha.edit(file, (text) => text.replace(/^analyticsScriptUrl:.*/m, 'analyticsScriptUrl: https://crm.test/a.js'));
  for (const { faults } of [await asha.send('publish', [file]), await asha.schedule(file)])
    expect(faults).toMatchObject([
      { field: ['analyticsScriptUrl'], message: expect.stringContaining('only an admin') },
    ]);
  await (await editorFor(server, 'root', 'admin')).publish(file);
  expect((await visit('/')).headers.get('content-security-policy')).toContain('https://crm.test');
});

test('a schedule that fails changes nothing, and its author is told', async () => {
  const smtp = await startTestSmtp();
  const { server, visit, asha } = await startEditor('sqlite', smtp.env);
  await asha.create(offer, fixturePage('/offer'));
  await asha.schedule(offer);
  await asha.create('pages/rival.yaml', fixturePage('/offer', 'Rival'));
  await asha.publish('pages/rival.yaml');
  await makeDue(server.store);

  await eventually(() =>
    expect(smtp.received).toMatchObject([{ text: expect.stringContaining('“Rival” has the address') }]),
  );
  expect(await asha.open(offer)).toMatchObject({ state: 'failed', hasDraft: true });
  expect((await visit('/offer')).text).toContain('Rival');
  expect(await actions(server)).toContain('schedule-failed');
});

test('either version can be kept after a release’s change, and a draft never silently undoes a publish', async () => {
  const { server, asha } = await startEditor();
  const file = 'tags.yaml';
  const { text: shipped } = await asha.open(file);
  const ours = `${shipped}  - Ours\n`;
  const publishUnderOlderRelease = () => publishDirectly(server, file, ours, 'older');

  await asha.edit(file, (text) => `${text}  - Drafted\n`);
  await publishUnderOlderRelease();
  expect(await asha.open(file)).toMatchObject({ overtaken: true, isOutdated: true });
  expect((await asha.send('publish', [file])).faults).toMatchObject([
    { message: expect.stringContaining('choose which stays') },
  ]);
  await asha.api('keep', { file });
  await asha.api('prefer-draft', { file });
  expect(await asha.open(file)).toMatchObject({ overtaken: false, isOutdated: false, hasDraft: true });

  await publishUnderOlderRelease();
  await asha.api('restore', { file, id: 'shipped' });
  expect(await asha.open(file)).toMatchObject({ overtaken: false, state: 'published', text: shipped });
  expect((await asha.list(`history?file=${file}`)).filter(({ live }) => live)).toMatchObject([{ event: 'shipped' }]);
});

test('bad input is refused with its cause', async () => {
  const { asha } = await startEditor();
  const refusal = (status, cause) => ({ status, error: expect.stringContaining(cause) });
  expect(await asha.create('pages/../x.yaml', {})).toEqual(refusal(400, 'small letters'));
  expect(await asha.api('create', { file: offer, data: { title: 'a'.repeat(200_001) } })).toEqual(
    refusal(413, '200,000'),
  );
  expect(await asha.api('create', { file: 'articles/a.mdx', data: { body: [{ type: 'script' }] } })).toEqual(
    refusal(400, 'cannot'),
  );
  expect(await asha.watch(offer)).toEqual(refusal(404, 'no such document'));
  expect(await asha.api('remove', { file: 'menus.yaml', keep: false })).toEqual(refusal(409, 'cannot do without'));

  await asha.create(offer, fixturePage('/offer', 'Offer', 'javascript:alert(1)'));
  expect((await asha.send('publish', [offer])).faults).toMatchObject([{ place: expect.stringContaining('Leads to') }]);
  const at = (at) => asha.send('schedule', [offer], { at });
  expect(await at('2020-01-01T09:00')).toEqual(refusal(409, 'has passed in Asia/Kolkata'));
  expect(await at('2099-01-01T09:00Z')).toEqual(refusal(400, 'time zone'));
  expect(() => momentOf('2030-03-31T01:30', 'Europe/London')).toThrow('clocks skip');
  // The clocks go back that night, so 01:30 occurs twice.
  expect(momentOf('2030-10-27T01:30', 'Europe/London')).toBe(Date.parse('2030-10-27T00:30Z'));
});

test('an article is dated when it first goes live, and keeps that date or one that was set', async () => {
  const { asha } = await startEditor('sqlite', { TIME_ZONE: 'Pacific/Kiritimati' });
  const [undated, dated] = ['articles/undated.mdx', 'articles/dated.mdx'];
  const withoutDate = (text) => text.replace(/^published:.*\n/m, '');
  await asha.edit('tags.yaml', (text) => `${text}  - Fixture\n`);
  await asha.create(undated, withoutDate(article('Undated')));
  await asha.create(dated, article('Dated'));
  const before = today('Pacific/Kiritimati');
  await asha.publish('tags.yaml', undated, dated);
  expect([before, today('Pacific/Kiritimati')]).toContain((await asha.open(undated)).data.published);

  await asha.edit(dated, (text) => withoutDate(text).replace('Some', 'More'));
  await asha.publish(dated);
  expect(await asha.open(dated)).toMatchObject({ hasDraft: false, data: { published: '2025-01-01' } });
});

test('a draft brings along what it uses, and a translation its original', async () => {
  const { asha } = await startEditor();
  const needed = async (file) =>
    (await asha.list(`candidates?file=${file}`)).flatMap((each) => (each.needed ? each.file : []));
  const [hindi, post] = ['translations/hi-offer.yaml', 'articles/post.mdx'];
  await asha.create(offer, fixturePage('/offer'));
  await asha.create(hindi, { lang: 'hi', page: 'offer' });
  expect(await needed(hindi)).toEqual([hindi, offer]);

  await asha.publish(offer, hindi);
  await asha.edit(offer, (text) => text.replace('Onward', 'Upward'));
  await asha.edit(hindi, (text) => `${text}texts: [{ original: A fixture, text: नमूना }]\n`);
  expect(await needed(hindi)).toEqual([hindi]);
  await asha.edit(hindi, (text) => text.replace('A fixture', 'Upward'));
  expect(await needed(hindi)).toEqual([hindi, offer]);

  await asha.create('pages/quoted.yaml', fixturePage('/quoted'));
  await asha.create('authors/meera.yaml', { name: 'Meera', role: 'Sample author' });
  await asha.create('articles/other.mdx', article('Other'));
  await asha.edit('tags.yaml', (text) => `${text}  - Fixture\n`);
  await asha.edit('claims.yaml', (text) => `${text}fresh: { wording: Many, label: Samples }\n`);
  await asha.create(post, article('Post', 'author: meera\nrelated: [other]\n', '{fresh} say `GET /quoted`.'));
  expect((await needed(post)).sort()).toEqual([
    'articles/other.mdx',
    post,
    'authors/meera.yaml',
    'claims.yaml',
    'tags.yaml',
  ]);
});

test('restoring says beforehand that it moves the page', async () => {
  const { asha } = await startEditor();
  await asha.create(offer, fixturePage('/offer'));
  await asha.publish(offer);
  await asha.edit(offer, (text) => text.replace('/offer', '/deal'));
  await asha.publish(offer);
  const [, { id }] = await asha.list(`history?file=${offer}`);
  expect((await asha.api(`version?file=${offer}&id=${id}`)).moves).toEqual([{ from: '/deal', to: '/offer' }]);
});
