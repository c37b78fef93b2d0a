import fc from 'fast-check';
import { expect, test } from 'vitest';
import { articleSource } from '../../test/support/articles';
import { asSources } from '../../test/support/data';
import { fixturePage } from '../../test/support/documents';
import { openRenderer } from '../../test/support/renderer';
import { scratchFolder } from '../../test/support/stores';
import { readContentFolder } from './content-folder';
import { searchIn } from './search/search';
import { openSiteDatabase } from './site-database';
import { withChanges } from './snapshot';

const shipped = (await readContentFolder('content')).sources;
const [tag, otherTag] = shipped['tags.yaml'].tags;
const now = Date.parse('2030-01-01');
const article = (name, body, more = {}) =>
  asSources({ [`articles/${name}.md`]: articleSource(body, { tags: [tag], ...more }) });
const page = (name, ...more) => ({ [`pages/${name}.yaml`]: fixturePage(...more) });
const changed = (file, more) => ({ [file]: { ...shipped[file], ...more } });
const job = Object.keys(shipped).find((file) => file.startsWith('jobs/'));
const base = { ...shipped, ...article('one', 'One.'), ...page('parent', '/parent'), ...page('child', '/parent/child') };

/** Some of these have faults, or give others faults. */
const edits = [
  article('one', 'Zebracorns.\n\n## Place'),
  article('one', 'One.', { title: 'Renamed', tags: [otherTag], front: 2, author: 'writer' }),
  article('two', '[There](/blogs/one#place)', { published: '2029-01-01', related: ['one'] }),
  article('two', 'Later.', { publishAt: '2031-01-01' }),
  { 'articles/one.mdx': null },
  { 'authors/writer.yaml': { name: 'Sample Writer', role: 'Analyst' } },
  page('parent', '/parent', 'Another crumb'),
  page('child', '/parent/child', 'Zebracorns', '/blogs/two'),
  { 'pages/parent.yaml': null },
  changed('brand.yaml', { colour: '#0b5fff' }),
  changed('forms/contact.yaml', { title: 'Another title' }),
  changed(job, { closes: '2030-06-01' }),
  changed(job, { title: 'Another role' }),
  changed('tags.yaml', { tags: [...shipped['tags.yaml'].tags, 'New'] }),
  changed('redirects.csv', { rows: [...shipped['redirects.csv'].rows, { from: '/old', to: '/parent' }] }),
];

const outcomeOf = ({ faults, snapshot, database }) =>
  faults.length
    ? faults
    : { ...snapshot, found: ['zebracorns', 'one'].map((word) => searchIn(database)(word).paths.toSorted()) };

test('any run of edits gives the bytes, faults and search results of a full build', { timeout: 120_000 }, async () => {
  const warm = openRenderer();
  const step = fc.record({ edit: fc.constantFrom(...edits), isDraft: fc.boolean() });
  let published = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 8, maxLength: 8 }),
      fc.constantFrom(now, Date.parse('2032-01-01')),
      async (steps, end) => {
        let sources = base;
        for (const { edit, isDraft } of steps) {
          const next = withChanges(sources, edit);
          if (isDraft) await warm.check(next, now);
          else if ((await warm.publish(next, now)).faults.length === 0) sources = next;
        }
        published += Number(sources !== base);
        const last = withChanges(sources, steps[0].edit);
        expect(outcomeOf(await warm.publish(last, end))).toEqual(outcomeOf(await openRenderer().publish(last, end)));
      },
    ),
    { seed: 3, numRuns: 6, endOnFailure: true },
  );
  expect(published).toBeGreaterThan(3);
});

test('an edit renders only the pages that read it, also in a renderer that has just started', async () => {
  const folder = scratchFolder();
  await openRenderer(folder).publish(base, now);
  async function workFor(edit) {
    const { publish, rendered } = openRenderer(folder);
    expect((await publish({ ...base, ...edit }, now)).faults).toEqual([]);
    return [...rendered].sort();
  }
  expect(await workFor({})).toEqual([]);
  expect(await workFor(article('one', 'Two.'))).toEqual(['articles/one.mdx']);
  expect(await workFor(page('parent', '/parent', 'Renamed'))).toEqual(['pages/child.yaml', 'pages/parent.yaml']);
  expect(await workFor({ 'forms/unused.yaml': shipped['forms/contact.yaml'] })).toEqual(['forms/unused.yaml']);
});

test('a preview renders its own page alone, as a publish would, even if the draft changes every page', async () => {
  const { publish, preview, rendered } = openRenderer();
  await publish(base);
  const draft = { ...base, ...changed('brand.yaml', { colour: '#0b5fff' }) };
  rendered.clear();
  const { text } = await preview(draft, '/blogs/one');
  expect([...rendered]).toEqual(['brand.yaml', 'articles/one.mdx']);
  expect(text).toBe((await openRenderer().publish(draft)).htmlAt('/blogs/one'));
});

test('a new renderer makes only what its cache lacks, whichever entries those are', { timeout: 60_000 }, async () => {
  const whole = await openRenderer().publish(base, now);
  const rows = whole.database.db.prepare('select name, value from cache order by name').all();
  async function startWith(kept) {
    const folder = scratchFolder();
    const database = openSiteDatabase(folder);
    for (const { name, value } of kept) database.put(name, value);
    const { publish, rendered } = openRenderer(folder);
    const site = await publish(base, now);
    expect(outcomeOf(site)).toEqual(outcomeOf(whole));
    return rendered;
  }
  expect(await startWith(rows)).toEqual(new Set());
  for (const step of [2, 5]) expect((await startWith(rows.filter((_, at) => at % step))).size).toBeGreaterThan(0);
});
