import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Case note', {
  ...frameFields,
  rows: list('Rows', group('Row', { label: line('Label'), text: line('Text') }), { max: 8 }),
  ask: group('Request', { label: line('Label'), text: line('Text'), status }),
});

const rowClass = 'grid gap-x-4 gap-y-0.5 px-4 sm:grid-cols-[5rem_1fr] sm:px-6';

function CaseNoteDrawing({ rows, ask, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <dl className="grid gap-4 pt-5 text-base">
        {rows.map(({ label, text }) => (
          <div key={label} className={rowClass}>
            <dt className="font-semibold text-accent">{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
        <div className={`${rowClass} mt-1 border-t border-line bg-threat/5 py-4`}>
          <dt className="font-semibold text-threat">{ask.label}</dt>
          <dd>
            <p className="mb-2">{ask.text}</p>
            <Chip {...ask.status} />
          </dd>
        </div>
      </dl>
    </Illustration>
  );
}

export const caseNoteDrawing = defineBlock({
  type: 'case-note',
  label: 'Case note',
  help: 'A written case, ending in what it asks of a person.',
  schema,
  Component: CaseNoteDrawing,
  sample: {
    title: 'Case note',
    rows: [{ label: 'Found', text: 'What happened' }],
    ask: { label: 'For you', text: 'What needs a decision', status: { label: 'Held', signal: 'threat' } },
  },
});
