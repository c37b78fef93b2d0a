import { useState } from 'react';
import { nameOf } from '../../../content/document-name';
import { ConfirmDialog } from '../../../desk/ui/dialog';
import { Field } from '../../../desk/ui/field';
import { slugOf } from '../../../lib/slug';
import { articlePath } from '../../../site/blog/addresses';
import type { NewDocumentProps } from '../body';
import { draftNotice } from '../new-documents';
import { useEditorSite } from '../site';
import { TagTicks } from './details';

export default function NewArticle({ onCreate, onClose }: NewDocumentProps) {
  const { documents } = useEditorSite();
  const [title, setTitle] = useState('');
  const [typedSlug, setTypedSlug] = useState<string>();
  const [tags, setTags] = useState<string[]>([]);
  const slug = slugOf((typedSlug ?? title).replace(/^.*\/blogs\//, '')) ?? '';

  async function create(form: FormData) {
    const rival = documents.find(({ kind, file }) => kind === 'articles' && nameOf(file) === slug);
    if (!slug) throw new Error('Give it an address in Latin letters or digits.');
    if (rival) throw new Error(`“${rival.title}” already has that address. Choose another.`);
    const description = `${form.get('description')}`.trim();
    await onCreate(`articles/${slug}.mdx`, { title: title.trim(), description, tags, body: [] });
  }

  return (
    <ConfirmDialog
      title="New article"
      text={draftNotice}
      labels={['Cancel', 'Start writing', 'Starting…']}
      run={create}
      onClose={onClose}
    >
      <div className="grid gap-3.5">
        <Field label="Title" required maxLength={200} value={title} onChange={({ target }) => setTitle(target.value)} />
        <div>
          <Field
            label="Address"
            maxLength={200}
            spellCheck={false}
            value={typedSlug ?? slug}
            onChange={({ target }) => setTypedSlug(target.value)}
          />
          <p className="mt-1 text-xs text-muted">It will be at {articlePath(slug || '…')}</p>
        </div>
        <Field
          label="Description, for cards and search results"
          name="description"
          placeholder="You can write this later"
        />
        <TagTicks chosen={tags} onChange={setTags} />
      </div>
    </ConfirmDialog>
  );
}
