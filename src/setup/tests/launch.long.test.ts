import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deskApi } from '../../../test/support/desk';
import { fixturePage } from '../../../test/support/documents';
import { editorFor, startEditor } from '../../../test/support/editor';
import { runCli } from '../../../test/support/processes';
import { onEachDatabase, scratchEnv, scratchFolder } from '../../../test/support/stores';
import { readPublished } from '../../publishing/published';
import { publishedSnapshot } from '../../publishing/published-settings';
import { buildFolder } from '../../render/build-folder';
import { readRelease } from '../../render/snapshot';

const findingsOf = async (editor) => (await editor.api('launch')).sections.flatMap(({ findings }) => findings);
const linesOf = (findings) => findings.flatMap((each) => [each, ...(each.items ?? [])]);
const openIn = async (editor, list) =>
  linesOf(await findingsOf(editor)).filter(({ ours }) => ours?.list === list && !ours.isConfirmed);
const confirm = (editor, { ours }, isConfirmed = true) =>
  editor.api('launch/confirm', { list: ours.list, entries: [ours.entry], isConfirmed });
const done = { status: 200, faults: [] };

test('the screen, the command and Today give one list, in a person’s words, with what loses leads first', async () => {
  const { server, asha } = await startEditor();
  const findings = await findingsOf(asha);
  expect(findings[0].title).toBe('Leads have no destination');

  const { code, stdout } = await runCli(['check'], server.env);
  const printed = stdout.match(/(?<=^ ?\d+\. |^ {2}- ).*/gm).filter((title) => !/since the last build/.test(title));
  expect([code, printed]).toEqual([1, findings.map(({ title }) => title)]);

  const lines = linesOf(findings);
  expect(lines.filter(({ place }) => !place.to)).toEqual([]);
  const words = [stdout, ...lines.flatMap(({ title, text, place }) => [title, text, place.where])].join('\n');
  const [camelCase, dotted, setting] = [
    /\b[a-z]+[A-Z]\w*/,
    /(?<![\w@.-])[a-z]+\.(?!example|com\b|txt\b)[a-z]+/,
    /[A-Z]+_[A-Z]+/,
  ];
  for (const key of [camelCase, dotted, setting, /\.(yaml|mdx?|csv)\b/]) expect(words.match(key)?.[0]).toBeUndefined();

  const titles = ({ setup }) => setup.map(({ title }) => title);
  const losesLeads = findings.filter(({ group }) => group === 'leads').map(({ title }) => title);
  const forMarketers = ['Your company', 'What came with the site', 'Legal and privacy'];
  const others = (list) => list.filter((title) => title !== 'Keeping the site running');
  expect(others(titles(await deskApi(server, 'today/tasks')))).toEqual([...losesLeads, ...forMarketers]);
  expect(titles(JSON.parse((await asha.ask('/api/today/tasks')).text))).toEqual(forMarketers);
});

test('a product name is settled by renaming it, in the wording and then in its page’s address', async () => {
  const { asha } = await startEditor();
  const [product, ...others] = await openIn(asha, 'products');
  const text = product.ours.entry;
  const { version } = await asha.api(`replace/places?text=${text}`);
  expect(await asha.api('replace', { search: { text }, replacement: 'Kavach', version, leftOut: [] })).toEqual(done);

  const [{ place }] = await openIn(asha, 'products');
  expect(place.goTo.field).toEqual(['path']);
  await asha.edit(place.goTo.file, (page) => page.replace(/^path: .*/m, 'path: /products/kavach'));
  await asha.publish(place.goTo.file);
  expect(await openIn(asha, 'products')).toEqual(others);
});

onEachDatabase((engine) => {
  test('what came with the site is named until it is changed or confirmed, also after a restore', async () => {
    const { server, asha } = await startEditor(engine);
    const ravi = await editorFor(server, 'ravi');
    const [first, second, third, ...rest] = await openIn(asha, 'claims');
    const { data: claims } = await asha.open('claims.yaml');
    expect(rest.length + 3).toBe(Object.keys(claims).filter((id) => id !== '#').length);
    expect(first.shownOn).not.toEqual([]);

    // Two people at once, and one of them twice.
    expect(await Promise.all([confirm(asha, first), confirm(asha, first), confirm(ravi, second)])).toEqual([
      done,
      done,
      done,
    ]);
    const [id] = third.place.goTo.field;
    await asha.edit('claims.yaml', (text) => text.replace(new RegExp(`(?<=^${id}:\\n +figure: ).*`, 'm'), '12'));
    await asha.publish('claims.yaml');
    expect(await openIn(asha, 'claims')).toEqual(rest);
    await confirm(asha, second, false);
    expect(await openIn(asha, 'claims')).toEqual([second, ...rest]);

    const [name, logo, offices] = await openIn(asha, 'company');
    await confirm(asha, logo);
    expect(offices.title).toContain('an office in');
    await confirm(asha, offices);
    expect(await openIn(asha, 'company')).toEqual([name]);
    await asha.edit('vendor.yaml', (text) => `keepDefaultName: true\n${text}`);
    await asha.publish('vendor.yaml');
    expect(await openIn(asha, 'company')).toEqual([]);

    const [backup, fresh] = [join(scratchFolder(), 'backup'), await scratchEnv(engine)];
    expect(await runCli(['backup', backup], server.env)).toMatchObject({ code: 0 });
    expect(await runCli(['restore', backup], fresh)).toMatchObject({ code: 0 });
    const { stdout } = await runCli(['check'], fresh);
    expect([first, second, logo].map(({ title }) => stdout.includes(title))).toEqual([false, true, false]);
  });

  test('samples and articles are hidden and shown again, and a draft keeps its words', async () => {
    const { server, asha, visit } = await startEditor(engine);
    const ravi = await editorFor(server, 'ravi');
    await asha.create('pages/offer.yaml', {
      ...fixturePage('/offer'),
      blocks: [
        { ...fixturePage('/offer', 'Offer', '/case-studies').blocks[0], text: 'Read [our cases](/case-studies) now.' },
      ],
    });
    await asha.publish('pages/offer.yaml');
    const release = await readRelease(buildFolder());
    const published = async () => JSON.parse(JSON.stringify((await readPublished(server.store, release)).sources));
    const before = await published();
    await ravi.edit('vendor.yaml', (text) => text.replace('name: ""', 'name: A. N. Other'));
    await ravi.edit('pages/case-studies.yaml', (text) => text.replace(/^title: .*/m, 'title: Work in progress'));

    for (const what of ['samples', 'articles']) expect(await asha.api('launch/hide', { what })).toEqual(done);
    expect(await asha.api('launch/hide', { what: 'samples' })).toMatchObject({ status: 409 });
    expect((await findingsOf(asha)).filter(({ hides }) => hides)).toEqual([]);
    const { files } = await publishedSnapshot(server.store, { dataDir: server.env.DATA_DIR });
    for (const [path, { policy }] of files) {
      if (!policy) continue;
      const links = /<b>Sample\.|href="(\/hi)?\/(case-studies|careers\/|blogs\/(?!rss|feed))/;
      expect((await visit(path)).text.match(links)?.[0], path).toBeUndefined();
    }
    expect((await visit('/')).text).not.toMatch(/<a [^>]*href="\/blogs"/);
    expect((await visit('/offer')).text).toContain('Read our cases now.');
    expect((await visit('/case-studies')).status).toBe(404);
    expect(await ravi.open('vendor.yaml')).toMatchObject({
      isOutdated: false,
      data: { leaders: [{ name: 'A. N. Other' }] },
    });
    expect(await asha.list('replace/recent')).toEqual([]);

    for (const { id } of (await asha.api('launch')).hidden)
      expect(await asha.api('replace/undo', { id })).toMatchObject(done);
    expect(await published()).toEqual(before);
    expect((await ravi.open('vendor.yaml')).data.leaders.map(({ name }) => name)).toEqual(['A. N. Other', '']);
    expect(await ravi.open('pages/case-studies.yaml')).toMatchObject({
      isOutdated: false,
      data: { title: 'Work in progress' },
    });
  });
});
