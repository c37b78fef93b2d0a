import { expect, test } from 'vitest';
import { articleSource } from '../../test/support/articles';
import { asSources } from '../../test/support/data';
import { fixturePage } from '../../test/support/documents';
import { openRenderer } from '../../test/support/renderer';
import { documentAt } from '../../test/support/shipped-content';
import { describeFault } from '../content/fault';
import { openingsAt } from '../content/openings';
import { readContentFolder } from './content-folder';
import { changesAfter, laterFaults } from './timed-changes';

const { sources } = await readContentFolder('content');
const now = Date.parse('2097-01-01');

const faultsWith = async (documents) =>
  (await openRenderer().check({ ...sources, ...asSources(documents) }, now)).map((fault) => describeFault(fault));

const [tag] = documentAt('content/tags.yaml').tags;
const scheduled = (body = 'Soon.', year = 2098) => articleSource(body, { tags: [tag], publishAt: `${year}-01-01` });

test('what an article will break when it appears is refused now, and the article is named', async () => {
  const download = { file: '/media/gated.pdf', label: 'Download' };
  const faults = await faultsWith({
    'forms/datasheet.yaml': { ...documentAt('content/forms/datasheet.yaml'), resource: undefined, download },
    'media/gated.pdf': 'hash',
    'redirects.csv': `from,to\n/agent-k9-technology,/\n/blogs/launch,/blogs\n`,
    'articles/before.md': scheduled(),
    'articles/launch.md': scheduled('[Read](/media/gated.pdf)', 2099),
    'articles/after.md': scheduled('[Read](/blogs/before)', 2100),
  });
  expect(faults).toEqual([
    expect.stringMatching(/^forms\/datasheet.yaml.*is public, because articles\/launch.mdx links to it/),
    expect.stringMatching(
      /^redirects.csv: rows > 2: once articles\/launch.mdx appears: \/blogs\/launch is still a page/,
    ),
  ]);
});

test('a page may not have the address of a scheduled article', async () => {
  const faults = await faultsWith({ 'pages/a.yaml': fixturePage('/blogs/launch'), 'articles/launch.md': scheduled() });
  expect(faults).toContainEqual(expect.stringMatching(/^pages\/a.yaml.*articles\/launch.mdx has the address/));
});

test('the end of an event is a change, at which its form is over', () => {
  const documents = { jobs: {}, forms: { a: { id: 'a', fields: [], event: { date: '2099-01-15', time: '15:30' } } } };
  const [{ time }] = changesAfter(now, { ...documents, articles: {}, announcement: {} }, 'UTC');
  expect(time).toBe(Date.parse('2099-01-15T11:00Z'));
  expect([time - 1, time].map((at) => openingsAt(at, documents).forms.a.event.over)).toEqual([undefined, true]);
});

test('the first change that brings a fault is named, whether an article or a job', async () => {
  const articles = { a: { file: 'articles/a.md', publishAt: '2099-01-01T00:00:00Z' } };
  const jobs = { b: { slug: 'b', closes: '2098-01-01' }, c: { slug: 'c', closes: '2096-01-01' }, d: { slug: 'd' } };
  const changes = changesAfter(now, { articles, jobs, forms: {}, announcement: {} }, 'UTC');
  const faultsFrom = (day) => (time) => (time > Date.parse(day) ? [{ file: 'x', message: 'is wrong' }] : []);
  const causes = await Promise.all(
    ['2097-06-01', '2098-06-01', '2099-06-01'].map(
      async (day) => (await laterFaults(changes, faultsFrom(day)))[0]?.message,
    ),
  );
  expect(causes).toEqual(['once jobs/b.yaml closes: is wrong', 'once articles/a.md appears: is wrong', undefined]);
});
