import { useEffect, useMemo, useRef, useState } from 'react';
import type { Data } from '../../../content/data';
import { pageFields } from '../../../content/kinds/pages';
import { ConfirmDialog } from '../../../desk/ui/dialog';
import { Field, Select } from '../../../desk/ui/field';
import { slugOf } from '../../../lib/slug';
import type { NewDocumentProps } from '../body';
import { sentenceOf } from '../fields/labelled';
import { readToCopy, unusedFileName } from '../new-documents';
import { useEditorSite } from '../site';
import { addTag } from './add-tag';
import { blockHtml, useSiteView } from './block-html';
import { templates } from './templates';
import { Thumbnail } from './thumbnail';

const aCopy = 'A copy of a page';

/** Normalises a typed or pasted address to a valid page path. */
const pathOf = (typed: string) =>
  `/${typed
    .replace(/^\s*https?:\/\/[^/]*/i, '')
    .split('/')
    .flatMap((part) => slugOf(part) ?? [])
    .join('/')}`;

export default function NewPage({ onCreate, onClose }: NewDocumentProps) {
  const { documents, placeholders } = useEditorSite();
  const view = useSiteView('/');
  const pages = documents.filter(({ kind, state }) => kind === 'pages' && state !== 'removed');
  const [title, setTitle] = useState('');
  const [address, setAddress] = useState<string>();
  const [start, setStart] = useState(templates[0]?.label);
  // The dialog would otherwise open on its Close button.
  const titleBox = useRef<HTMLInputElement>(null);
  useEffect(() => titleBox.current?.focus(), []);
  const suggested = title.trim() && pathOf(title.replaceAll('/', ' '));
  const pictures = useMemo(
    () =>
      templates.map(({ label, tag, blocks }) => {
        // The tag may have no articles yet, so the picture borrows some.
        const articles = view.articles.slice(0, 6).map((article) => ({ ...article, tags: [label] }));
        return blocks(tag ? label : 'Your title', { description: 'Your sentence about it.', tag: tag?.name })
          .map((block, at) =>
            blockHtml(block, { view: { ...view, articles }, placeholders, first: at === 0, id: `${at}` }),
          )
          .join('');
      }),
    [view, placeholders],
  );

  async function create(form: FormData) {
    const path = pathOf(address ?? suggested);
    if (path === '/') throw new Error('Give it an address in Latin letters, such as /solutions/banks.');
    const fault = pageFields.path.safeParse(path).error?.issues[0];
    if (fault) throw new Error(sentenceOf('The address', fault.message));
    const holder = documents.find((each) => each.path === path && each.state !== 'removed');
    if (holder) throw new Error(`“${holder.title}” is at ${path} already. Choose another address.`);

    const details = { path, title: title.trim(), description: `${form.get('description')}` };
    const template = templates.find(({ label }) => label === start);
    const tag = template?.tag && (await addTag(template.tag));
    const original: Data = template
      ? { ...details, blocks: template.blocks(details.title, { ...details, tag }) }
      : await readToCopy(`${form.get('original')}`, 'page');
    // A copy does not inherit the original's `name` and `organization`.
    const { name, organization, ...page } = original;
    await onCreate(unusedFileName(`pages/${path.slice(1).replaceAll('/', '-')}`, documents), { ...page, ...details });
  }

  const option = (label: string) => (
    <label className="flex items-start gap-2 text-sm font-semibold after:absolute after:inset-0 after:cursor-pointer">
      <input
        type="radio"
        name="start"
        className="relative z-10 mt-1 size-4 flex-none"
        checked={start === label}
        onChange={() => setStart(label)}
      />
      {label}
    </label>
  );

  return (
    <ConfirmDialog
      size="wide"
      title="New page"
      labels={['Cancel', 'Create page', 'Creating…']}
      run={create}
      onClose={onClose}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        <Field
          label="Title"
          ref={titleBox}
          required
          pattern=".*\S.*"
          maxLength={120}
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
        <Field
          label="Address"
          placeholder="/solutions/banks"
          maxLength={200}
          value={address ?? suggested}
          onChange={({ target }) => setAddress(target.value)}
          onBlur={() => address && setAddress(pathOf(address))}
        />
        <Field
          label="One sentence for search results"
          name="description"
          required
          maxLength={300}
          className="col-span-full"
        />
      </div>
      <fieldset className="mt-4">
        <legend className="field-label">Start from</legend>
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-5">
          {templates.map(({ label, help }, at) => (
            <div
              key={label}
              className="card relative overflow-clip has-checked:border-accent has-checked:ring has-checked:ring-accent"
            >
              <Thumbnail html={pictures[at] ?? ''} width={1280} className="aspect-video border-b border-line" />
              <div className="p-2.5">
                {option(label)}
                <p className="text-xs text-muted">{help}</p>
              </div>
            </div>
          ))}
        </div>
        <div className="mt-3 flex min-h-10 flex-wrap items-center gap-x-4">
          <div className="relative">{option(aCopy)}</div>
          {start === aCopy && (
            <Select
              label="Page to copy"
              name="original"
              required
              none="Choose…"
              className="flex-1 [&>label]:sr-only"
              options={Object.fromEntries(pages.map(({ file, title, path }) => [file, `${title} (${path})`]))}
            />
          )}
        </div>
      </fieldset>
    </ConfirmDialog>
  );
}
