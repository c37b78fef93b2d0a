import { type Data, isData, listIn, type Sources, textIn } from '../../content/data';
import { kindOf } from '../../content/read-content';
import { addressesIn, subjectOf } from '../../publishing/addresses';
import { pruned, withoutLinksTo } from './without-links';

const isSample = (part: Data) => part.sample === true;

function companyWithout(vendor: Data): Data {
  const having = (list: string, field: string) => listIn(vendor, list).filter((each) => textIn(Object(each), field));
  return {
    ...vendor,
    leaders: having('leaders', 'name'),
    certifications: having('certifications', 'identifier'),
    recognitions: having('recognitions', 'identifier'),
  };
}

function blockWithout(block: unknown): unknown {
  // This block stays for the leaders who are named later. It shows nothing while there are none.
  if (isData(block) && block.type === 'leaders')
    return { ...block, biographies: listIn(block, 'biographies').filter((each) => !isSample(Object(each))) };
  return pruned(block, isSample, () => false);
}

/** A page goes with its first block, which holds its heading and says what it is about. */
function pageWithout(page: Data): Data | undefined {
  const blocks = listIn(page, 'blocks').map(blockWithout);
  return blocks[0] ? { ...page, blocks: blocks.filter(Boolean) } : undefined;
}

function documentWithout(file: string, data: Data): Data | undefined {
  const kind = kindOf(file);
  if (kind === 'vendor') return companyWithout(data);
  if (kind === 'pages') return pageWithout(data);
  return kind === 'jobs' && isSample(data) ? undefined : data;
}

const addressesOf = (files: string[], live: Sources) => files.flatMap((file) => addressesIn(live).get(file) ?? []);

/** The documents without their samples, and without links to the pages that go with those. */
export function withoutSamples(live: Sources): Sources {
  const kept: Sources = {};
  for (const [file, data] of Object.entries(live)) {
    const without = documentWithout(file, data);
    if (without) kept[file] = without;
  }
  for (const file of Object.keys(kept)) {
    const page = kindOf(file) === 'translations' && subjectOf(file).page;
    if (page && !kept[`pages/${page}.yaml`]) delete kept[file];
  }
  const gone = Object.keys(live).filter((file) => !kept[file]);
  return withoutLinksTo(new Set(addressesOf(gone, live)), kept);
}

const isBlogPage = (page: Data) => listIn(page, 'blocks').some((block) => Object(block).type === 'blog-index');

/** The documents with these articles held back as drafts. If no article is left, nothing leads to the blog either. */
export function withoutArticles(live: Sources, held: string[]): Sources {
  const articles = Object.keys(live).filter((file) => kindOf(file) === 'articles' && !live[file]?.draft);
  const emptied = Object.keys(live).filter((file) => held.length === articles.length && isBlogPage(live[file] ?? {}));
  const shown = Object.fromEntries(Object.entries(live).filter(([file, { draft }]) => !draft && !held.includes(file)));
  return {
    ...live,
    ...withoutLinksTo(new Set(addressesOf([...held, ...emptied], live)), shown),
    ...Object.fromEntries(held.map((file) => [file, { ...live[file], draft: true }])),
  };
}
