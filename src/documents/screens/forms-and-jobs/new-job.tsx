import { currentDay } from '../../../desk/ui/clock';
import { ConfirmDialog } from '../../../desk/ui/dialog';
import { Field, Select } from '../../../desk/ui/field';
import { slugOf } from '../../../lib/slug';
import type { NewDocumentProps } from '../body';
import type { Values } from '../fields/spec';
import { copyOptions, draftNotice, readToCopy, unusedFileName } from '../new-documents';
import { useEditorSite } from '../site';

export default function NewJob({ onCreate, onClose }: NewDocumentProps) {
  const { documents, shared } = useEditorSite();

  async function create(data: FormData) {
    const title = `${data.get('title')}`.trim();
    const posted = currentDay();
    const { city = '', region } = shared.vendor.offices[0] ?? {};
    const blank: Values = {
      title,
      summary: '',
      city,
      region: region || undefined,
      employment: 'full-time',
      posted,
      sections: ['The work', 'What you bring'].map((title) => ({ title, text: '' })),
    };
    const start = `${data.get('start') ?? ''}`;
    // A copy does not inherit the original's closing date or its closed and sample flags.
    const { closes, closed, sample, ...job } = start ? await readToCopy(start) : blank;
    await onCreate(unusedFileName(`jobs/${slugOf(title.slice(0, 60)) ?? 'job'}`, documents), { ...job, title, posted });
  }

  return (
    <ConfirmDialog
      title="New job"
      text={draftNotice}
      labels={['Cancel', 'Create job', 'Creating…']}
      run={create}
      onClose={onClose}
    >
      <Field label="Job title" name="title" required pattern=".*\S.*" maxLength={100} />
      <Select
        label="Start from"
        name="start"
        className="mt-3.5"
        none="An empty description"
        options={copyOptions('jobs', documents)}
      />
    </ConfirmDialog>
  );
}
