import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { moment } from '../../../content/articles/dates';
import { frontMatterSchema } from '../../../content/articles/front-matter';
import { nameOf } from '../../../content/document-name';
import type { Fault } from '../../../content/fault';
import { group } from '../../../content/fields';
import { offBlogTag } from '../../../content/kinds/tags';
import { CloseButton, Dialog } from '../../../desk/ui/dialog';
import { onDemand } from '../../../desk/ui/on-demand';
import { articlePath } from '../../../site/blog/addresses';
import { sentenceOf } from '../fields/labelled';
import { SchemaFields } from '../fields/schema-fields';
import { asList, asText, type Values, withField } from '../fields/spec';
import { editPath, useEditorSite } from '../site';
import { OtherArticles } from './other-articles';
import { Ticks } from './ticks';

interface DetailsProps {
  file: string;
  value: Values;
  onChange(value: Values): void;
  faults: Fault[];
  goTo?: Fault;
}

/** A draft needs no date, because publishing gives it one. */
const undatedSchema = group('Article', {
  ...frontMatterSchema.shape,
  published: moment('Date shown', 'Left empty, it is set when the article is first published.').optional(),
});

/** Renders the front matter fields that `only` names, from the article's schema. */
export function Fields({ file: _, goTo, ...props }: DetailsProps & { only: string[] }) {
  const isHere = props.only.includes(`${goTo?.field?.[0]}`);
  return (
    <SchemaFields
      {...props}
      schema={props.value.published ? frontMatterSchema : undatedSchema}
      goTo={isHere ? goTo : undefined}
    />
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 gap-3.5 border-line border-b p-4">
      <h2 className="text-base">{title}</h2>
      {children}
    </section>
  );
}

const Listing = onDemand(() => import('../page-editor/listing'));

function ListingButton({ file, value }: Pick<DetailsProps, 'file' | 'value'>) {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <button type="button" className="button button-outline button-small" onClick={() => setOpen(true)}>
        See it in search and when shared
      </button>
      {open && (
        <Dialog title="Search and sharing" onClose={() => setOpen(false)}>
          <CloseButton className="button button-outline button-small absolute top-5 right-5 sm:top-8 sm:right-8">
            Close
          </CloseButton>
          <Suspense>
            <Listing
              path={articlePath(nameOf(file))}
              title={value.title}
              description={value.description}
              cover={value.cover}
            />
          </Suspense>
        </Dialog>
      )}
    </div>
  );
}

export function TagTicks({
  chosen,
  error,
  onChange,
}: {
  chosen: string[];
  error?: string;
  onChange(tags: string[]): void;
}) {
  const { tags } = useEditorSite().shared;
  const options = tags.tags.map((tag): [string, string] => [tag, tag]);
  const apart = offBlogTag({ tags: chosen }, tags);
  const help = apart
    ? `“${apart}” keeps it off the blog. Pages that list that tag show it.`
    : 'Cards show the first two that you tick.';
  return (
    <Ticks
      label="Tags"
      {...{ help, options, chosen, error, onChange }}
      className="grid max-h-64 grid-cols-2 gap-x-3 overflow-y-auto"
    />
  );
}

/** The side panel, with every field of the article except its title and body. */
export function Details(props: DetailsProps) {
  const { file, value, onChange, faults, goTo } = props;
  const { tags, articleEnding } = useEditorSite().shared;
  const hasPlace = 'front' in value || !offBlogTag({ tags: asList(value.tags).map(asText) }, tags);
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    root.current?.querySelector<HTMLElement>(`[data-ticks="${goTo?.field?.[0]}"] input:enabled`)?.focus();
  }, [goTo]);

  function ticks(key: string, label: string) {
    const fault = faults.find(({ field }) => field?.[0] === key);
    return {
      chosen: asList(value[key]).map(asText),
      error: fault && sentenceOf(label, fault.message),
      onChange: (chosen: string[]) => onChange(withField(value, key, chosen.length ? chosen : undefined)),
    };
  }
  // `draft` and `publishAt` show only where the file has them, since the editor has its own drafts and schedules.
  const legacyFields = useRef(new Set<string>()).current;
  for (const key of ['draft', 'publishAt']) if (key in value) legacyFields.add(key);

  return (
    <aside
      ref={root}
      aria-label="About the article"
      className="relative border-line max-md:border-t md:overflow-y-auto md:border-l"
    >
      <Section title="Search and sharing">
        <Fields {...props} only={['description']} />
        <ListingButton file={file} value={value} />
      </Section>
      <Section title="Byline">
        <Fields {...props} only={['author', 'published', 'updated', 'sampleData', ...legacyFields]} />
      </Section>
      <Section title="On the index">
        <div data-ticks="tags">
          <TagTicks {...ticks('tags', 'Tags')} />
        </div>
        <Fields {...props} only={hasPlace ? ['cover', 'front'] : ['cover']} />
      </Section>
      <Section title="After the text">
        <Fields {...props} only={['faq', 'cta']} />
        {!value.cta && (
          <p className="-mt-2 text-xs text-muted">
            Without one, it ends with{' '}
            <a href={editPath('article-ending.yaml')} target="_blank" rel="noopener" className="link">
              the site’s own<span className="sr-only"> (opens a new tab)</span>
            </a>
            : “{articleEnding.title}”.
          </p>
        )}
        <div data-ticks="related">
          <OtherArticles
            {...ticks('related', 'Related articles')}
            file={file}
            label="Related articles"
            help="Up to three. The newest that share a tag bring them up to four."
            max={3}
          />
        </div>
      </Section>
      <div className="p-4">
        <Fields {...props} only={['oldAddresses']} />
      </div>
    </aside>
  );
}
