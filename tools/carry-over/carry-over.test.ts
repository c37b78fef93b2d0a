import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { site } from '../../site.config';
import { readContent } from '../../src/content/read-content';
import { readContentFolder } from '../../src/render/content-folder';
import { blocks } from '../../src/site/blocks';
import { carryOver, released } from './carry-over';
import { converters } from './documents';
import { loader, settled } from './old-modules';

// Today's documents are made from version 1 here, so that editing content/ cannot break these tests.
const load = loader(
  Object.fromEntries(Object.entries(released).map(([file, text]) => [file.replace(/^content\/|\.ts$/g, ''), text])),
);
const converted = converters.flatMap(({ convert }) => Object.entries(settled(convert(load))));

let folder;
const text = (file) => readFileSync(join(folder, 'new', file), 'utf8');
const today = (file) => parse(text(file));
const blockOf = (page, type) => today(`pages/${page}.yaml`).blocks.find((block) => block.type === type);
const run = () => carryOver(join(folder, 'content'), join(folder, 'new'));

function write(file, content) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), content);
}

function edit(file, ...changes) {
  const edited = changes.reduce((source, [from, to]) => {
    expect(source).toMatch(from);
    return source.replace(from, to);
  }, released[file]);
  write(file, edited);
}

function editToday(file, change) {
  const document = today(file);
  change(document);
  write(`new/${file}`, `# A remark\n${stringify(document)}`);
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'xdr-site-carry-over-'));
  for (const [file, source] of Object.entries(released)) write(file, source.replaceAll('\n', '\r\n'));
  for (const [file, data] of converted) write(`new/${file}`, stringify(data));
  write('new/redirects.csv', 'from,to\n/agent-k9-technology,/products/auraxp#entity-behavior\n');
});
afterEach(() => rmSync(folder, { recursive: true }));

test('files that were never edited change nothing, whatever their line endings', () => {
  expect(run()).toEqual({ changed: [], unplaced: [] });
});

test("version 1's pages convert to valid documents", async () => {
  const { sources } = await readContentFolder('content');
  const whole = converted.filter(([file]) => /^(pages\/(?!blog)|scenarios|claims|menus)/.test(file));
  const all = {
    ...sources,
    ...Object.fromEntries(whole.map(([file, data]) => [file, stringify(data)])),
    'vendor.yaml': stringify(site),
  };
  const { faults } = readContent(all, blocks.schema);
  expect(faults.filter(({ file }) => whole.some(([name]) => name === file))).toEqual([]);
});

test('reworded, added and removed items arrive, beside what has been edited since, and only once', () => {
  edit(
    'content/smb.ts',
    ["'Protected after the shutters come down'", `\`Sleep: \${name} is #1, write to \${site.email.sales}\``],
    [/\{ title: 'Close remote desktop'.*\n/, ''],
    ["{ title: 'Use two-step", "{ title: 'Patch', text: 'Weekly.' },\n{ title: 'Use two-step"],
    ['Ring before you pay', 'Call first'],
  );
  editToday('pages/smb.yaml', (page) => {
    page.blocks[0].eyebrow = 'Edited since';
    page.blocks[4].points.push({ title: 'Added since', text: 'Here.' });
    page.blocks.splice(1, 0, { type: 'prose', title: 'New', paragraphs: ['A block added since.'] });
  });
  expect(run()).toEqual({ changed: ['pages/smb.yaml'], unplaced: [] });
  expect(blockOf('smb', 'hero')).toMatchObject({
    eyebrow: 'Edited since',
    title: 'Sleep: {name} is #1, write to {email.sales}',
  });
  expect(blockOf('smb', 'points').points.map(({ title }) => title)).toEqual([
    'Patch',
    'Use two-step sign-in',
    'Keep one backup unplugged',
    'Call first',
    'Added since',
  ]);
  expect(today('pages/smb.yaml').blocks[1].type).toBe('prose');
  expect(text('pages/smb.yaml')).toContain('# A remark');
  expect(run()).toEqual({ changed: [], unplaced: [] });
});

test("the owner's new order is kept, and so is an order changed since", () => {
  edit('content/blog.ts', ["'XDR',\n  'Agentic AI',", "'Agentic AI',\n  'XDR',"]);
  edit('content/smb.ts', ['Ring before you pay', 'Call first']);
  editToday('pages/smb.yaml', (page) => page.blocks.reverse());
  run();
  expect(today('tags.yaml').tags.slice(0, 3)).toEqual(['Agentic AI', 'XDR', 'SOC']);
  expect(today('pages/smb.yaml').blocks[0].type).toBe('call-to-action');
  expect(blockOf('smb', 'points').points.at(-1).title).toBe('Call first');
});

test('claims, menus, addresses and redirects arrive', () => {
  edit(
    'content/claims.ts',
    ["'99.7%'", "'Up to 98.50%'"],
    ["'10x'", "'5-10x'"],
    ['  mttr:', "  extra: { value: '7', label: 'days' },\n  mttr:"],
  );
  edit('content/home.ts', ['homeClaims.analysts]', 'homeClaims.extra]']);
  edit('content/navigation.ts', ['Built in India.', 'Built in Pune.']);
  edit(
    'content/paths.ts',
    ["'/about'", "'/company'"],
    ['  [paths.identity]', "  '/about': paths.about,\n  [paths.identity]"],
  );
  expect(run().unplaced).toEqual([]);
  const claims = today('claims.yaml');
  expect(claims.accuracy).toMatchObject({ figure: 98.5, decimals: 2, wording: 'Up to {figure}%' });
  expect(claims.responseSpeed).toEqual({ wording: '5-10x', label: 'faster response' });
  expect(claims.extra).toEqual({ figure: 7, wording: '{figure}', label: 'days' });
  expect(blockOf('home', 'hero').claims).toEqual(['accuracy', 'mttr', 'alerts', 'extra']);
  expect(today('menus.yaml').footer.tagline).toContain('Pune');
  expect(today('menus.yaml').main.at(-1).href).toBe('/company');
  expect(today('pages/about.yaml').path).toBe('/company');
  expect(text('redirects.csv')).toContain('\n/about,/company\n');
});

test('what cannot be placed is listed with its words, and the rest still arrives', () => {
  edit(
    'content/smb.ts',
    ['Protected after the shutters come down', 'Mine'],
    ['Ring before you pay', 'Call first'],
    ['export const cta', "export const offer = 'Half price';\nexport const cta"],
  );
  editToday('pages/smb.yaml', (page) => Object.assign(page.blocks[0], { title: 'Theirs' }));
  write('content/pricing.ts', "export const title = 'A page of my own';");
  edit('content/about.ts', ['export const hero', 'export const const hero']);
  edit('src/forms/catalogue.ts', ['Request Demo', 'Book']);
  const { changed, unplaced } = run();
  expect(changed).toEqual(['pages/smb.yaml']);
  expect(blockOf('smb', 'hero').title).toBe('Theirs');
  for (const line of [
    /smb.yaml: blocks > 1 > title: .*"Mine"/,
    /smb.ts: .*Half price/,
    /pricing.ts: .*A page of my own/,
    /about.yaml: nothing was carried over/,
    /catalogue.ts: .*content\/forms/,
  ])
    expect(unplaced).toContainEqual(expect.stringMatching(line));
});

test('the blog, the legal pages, the calculator and a renamed attack arrive', () => {
  edit('content/blog.ts', ['Notes from the SOC', 'Field notes'], ["'No articles found'", "'Nothing here'"]);
  edit('content/article-page.ts', ['Back to Blog', 'All posts']);
  edit('content/terms.ts', [/title: '[^']+'/, "title: 'Our terms'"]);
  edit('content/roi.ts', [/eyebrow: '[^']+'/, "eyebrow: 'Do the sums'"]);
  edit('content/scenarios.ts', [/name: '[^']+'/, "name: 'Wiper'"]);
  expect(run().unplaced).toEqual([]);
  expect(blockOf('blog', 'blog-index')).toMatchObject({ title: 'Field notes', search: { none: 'Nothing here' } });
  expect(today('words/en.yaml').articles.back).toBe('All posts');
  expect(text('pages/terms.yaml')).toContain('Our terms');
  expect(text('pages/roi.yaml')).toContain('Do the sums');
  expect(blockOf('tour', 'tour').scenarios[0]).toBe('wiper');
  expect(today('scenarios/wiper.yaml').name).toBe('Wiper');
});

test('a folder with no modules is refused', () => {
  expect(() => carryOver(join(folder, 'new'), join(folder, 'new'))).toThrow(/no \.ts files/);
});
