import { kinds } from '../../content/kinds';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Field, Select } from '../../desk/ui/field';
import { slugOf } from '../../lib/slug';
import type { KindName } from '../summary';
import type { NewDocumentProps } from './body';
import { readToCopy } from './new-documents';
import { useEditorSite } from './site';

/** Creates a document, empty or as a copy, for a kind that has no dialog of its own. */
export default function CopyDialog({
  kind,
  noun,
  onCreate,
  onClose,
}: NewDocumentProps & { kind: KindName; noun: string }) {
  const others = useEditorSite().documents.filter((each) => each.kind === kind);
  const { folder } = kinds[kind].files as { folder: string };

  async function create(form: FormData) {
    const [name, from] = [`${form.get('name')}`.trim(), `${form.get('from') ?? ''}`];
    const copied = from ? await readToCopy(from, noun) : {};
    const slug = slugOf(name) ?? `${noun.replaceAll(' ', '-')}-${others.length + 1}`;
    await onCreate(`${folder}/${slug}.yaml`, { ...copied, name });
  }
  return (
    <ConfirmDialog
      title={`New ${noun}`}
      labels={['Cancel', 'Create draft', 'Creating…']}
      run={create}
      onClose={onClose}
    >
      <Field label="Name" name="name" required maxLength={100} autoComplete="off" />
      {others.length > 0 && (
        <Select
          label="Start from"
          name="from"
          className="mt-3"
          none="Nothing"
          options={Object.fromEntries(others.map(({ file, title }) => [file, `A copy of ${title}`]))}
        />
      )}
    </ConfirmDialog>
  );
}
