import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields, listOfExactly } from './fields';

const schema = group('Two ways to respond', {
  ...frameFields,
  columns: listOfExactly(2, 'The two ways', line('Name')),
  rows: list(
    'Cases',
    group('Case', {
      tenant: line('Where'),
      runs: listOfExactly(2, 'What each way does', group('Result', { text: line('Text'), status })),
    }),
    { max: 4 },
  ),
});

function PlaybooksDrawing({ columns, rows, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <ol className="divide-y divide-line text-base">
        {rows.map(({ tenant, runs }) => (
          <li key={tenant} className="grid gap-x-10 gap-y-5 p-4 sm:px-6 sm:py-8 md:grid-cols-[10rem_1fr_1fr]">
            <b className="text-h4">{tenant}</b>
            {runs.map(({ text, status }, index) => (
              <div
                key={text}
                className={`border-l-2 pl-5 ${index ? 'border-accent' : 'border-dashed border-muted/40'}`}
              >
                <b className={`text-sm ${index ? 'text-accent' : 'text-muted'}`}>{columns[index]}</b>
                <p className="mt-1 mb-3 md:min-h-12">{text}</p>
                <Chip {...status} />
              </div>
            ))}
          </li>
        ))}
      </ol>
    </Illustration>
  );
}

export const playbooksDrawing = defineBlock({
  type: 'playbooks',
  label: 'Two ways to respond',
  help: 'The same alert, handled in an old way and a new one.',
  schema,
  Component: PlaybooksDrawing,
  sample: {
    title: 'Two ways to respond',
    columns: ['Before', 'After'],
    rows: [
      {
        tenant: 'A case',
        runs: [
          { text: 'What used to happen', status: { label: 'Held', signal: 'threat' } },
          { text: 'What happens now', status: { label: 'Done', signal: 'safe' } },
        ],
      },
    ],
  },
});
