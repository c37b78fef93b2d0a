import type { z } from 'zod';
import { choice, code, group, line, list } from '../../content/fields';
import { fact, linkAction } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { useTrackers } from '../shell/trackers';
import { ArrowLink } from '../ui/actions';
import { Band } from '../ui/band';
import { FactList } from '../ui/fact-list';
import { Heading } from '../ui/heading';
import { plainText, RichText } from '../ui/rich-text';
import { TextTable } from '../ui/text-table';
import { checkRows, tableFields } from './table-fields';

const only = choice(
  'Show it only',
  { 'with-analytics': 'While a tracking script is set', 'without-analytics': 'While none is set' },
  'Settings › Company names the script.',
).optional();

const row = group('Row', { ...tableFields.rows.element.shape, only });
const table = group('Table', { ...tableFields, rows: list('Rows', row) }).superRefine(checkRows);

const part = group('Part', {
  text: runningText('Paragraph', { formatting: 'lists', slots: ['trackers'] }).optional(),
  list: list('List', runningText('Item')).optional(),
  table: table.optional(),
  links: list('Links', linkAction, { max: 4 }).optional(),
  only,
}).refine(({ text, list, table, links }) => text || list || table || links, 'needs a text, a list, a table or links');

const section = group('Section', {
  id: code('Anchor', 'Other pages may link to it.'),
  title: line('Heading'),
  parts: list('Parts', part),
});

const schema = group('Legal text', {
  title: line('Heading'),
  lead: runningText('Text', { formatting: 'lists' }),
  dated: choice(
    'Dated as',
    { privacy: 'The privacy policy', terms: 'The terms' },
    'Settings › Company holds the dates.',
  ),
  summary: list('In short', fact, { max: 6 }),
  sections: list('Sections', section, { max: 30 }).refine(
    (sections) => new Set(sections.map(({ id }) => id)).size === sections.length,
    'two sections have the same anchor. Rename one',
  ),
});

function Part({ text, list, table, links, only }: z.output<typeof part>) {
  const { trackers, withNames } = useTrackers();
  const analytics = trackers.length ? 'with-analytics' : 'without-analytics';
  if (only && only !== analytics) return null;
  const rows =
    table?.rows.filter((row) => !row.only || row.only === analytics).map(({ name, values }) => [name, ...values]) ?? [];
  return (
    <>
      <RichText text={text} slots={{ trackers: withNames('{trackers}') }} />
      {list && (
        <ul className="grid list-disc gap-2 pl-5 marker:text-accent">
          {list.map((item) => (
            <RichText key={plainText(item)} as="li" text={item} />
          ))}
        </ul>
      )}
      {table && <TextTable {...table} rows={rows} className="my-2 border-b border-line" />}
      {links && (
        <p className="flex flex-wrap gap-x-8 gap-y-2">
          {links.map((link) => (
            <ArrowLink key={link.href} {...link} />
          ))}
        </p>
      )}
    </>
  );
}

function LegalText({ title, lead, dated, summary, sections }: z.output<typeof schema>) {
  const {
    vendor,
    lang,
    words: { legal: words },
  } = useSite();
  const updated = vendor.legal[`${dated}Updated`];
  const longDate = new Intl.DateTimeFormat(lang, { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <>
      <Band
        tone="night"
        texture={title}
        className="-my-6 grid items-center gap-x-16 gap-y-8 lg:-my-12 lg:grid-cols-[1.2fr_1fr]"
      >
        <Heading as="h1" title={title} text={lead}>
          <p className="mt-6 text-base">
            {words.updated} <time dateTime={updated}>{longDate.format(new Date(`${updated}T00:00:00Z`))}</time>
          </p>
          {!vendor.legal.reviewed && <p className="mt-1 text-xs text-muted">{words.unreviewed}</p>}
        </Heading>
        <div className="card px-5 pt-5 pb-2 sm:px-6">
          <h2 className="eyebrow">{words.summary}</h2>
          <FactList facts={summary} />
        </div>
      </Band>
      <Band className="-mt-6 grid items-start gap-x-20 gap-y-10 lg:-mt-10 lg:grid-cols-[18rem_minmax(0,44rem)]">
        <nav aria-label={words.contents} className="top-24 text-base lg:[@media(height>36rem)]:sticky print:hidden">
          <h2>{words.contents}</h2>
          <ol className="mt-2 list-decimal pl-7 text-muted">
            {sections.map(({ id, title }) => (
              <li key={id}>
                <a href={`#${id}`} className="block py-1 hover:text-accent hover:underline">
                  {title}
                </a>
              </li>
            ))}
          </ol>
        </nav>
        <div className="grid gap-12">
          {sections.map(({ id, title, parts }, index) => (
            <section key={id} id={id} className="grid gap-4">
              <h2 className="text-h3">{`${index + 1}. ${title}`}</h2>
              {parts.map((part) => (
                <Part key={JSON.stringify(part)} {...part} />
              ))}
            </section>
          ))}
        </div>
      </Band>
    </>
  );
}

export const legal = defineBlock({
  type: 'legal',
  label: 'Legal text',
  help: 'A whole page of numbered sections, with a summary, a date and a table of contents.',
  schema,
  Component: LegalText,
  longRead: true,
  sample: {
    title: 'Name the document',
    lead: 'Say what it covers.',
    dated: 'terms',
    summary: [{ title: 'The main point', text: 'In a few words' }],
    sections: [{ id: 'scope', title: 'What this covers', parts: [{ text: 'The first paragraph.' }] }],
  },
});
