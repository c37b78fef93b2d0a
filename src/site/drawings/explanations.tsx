import type { ReactNode } from 'react';
import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Explanations of an alert', {
  ...frameFields,
  alert: line('Alert'),
  explanations: list('Explanations', group('Explanation', { title: line('Title'), text: line('Text'), status }), {
    max: 5,
  }),
});

/** One limb of a tree that hangs from the box above its list. */
function Branch({ className = '', children }: { className?: string; children: ReactNode }) {
  return (
    <li className="group relative ml-4 pt-3 pl-5 sm:ml-6 sm:pl-8">
      <span className="absolute inset-y-0 left-0 border-l-2 border-accent group-last:hidden" />
      <span className="absolute top-0 left-0 h-9 w-5 rounded-bl-card border-b-2 border-l-2 border-accent sm:w-8" />
      <div className={className}>{children}</div>
    </li>
  );
}

function ExplanationsDrawing({ alert, explanations, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="p-4 sm:p-6">
        <p className="tone-brand rounded-control px-4 py-3 text-base font-medium">{alert}</p>
        <ul>
          {explanations.map(({ title, text, status }) => (
            <Branch
              key={title}
              className={`rounded-control border px-4 py-3 ${status.signal === 'threat' ? 'border-threat bg-threat/5' : 'border-line'}`}
            >
              <p className="flex flex-wrap items-center justify-between gap-x-3">
                <b className="text-base">{title}</b> <Chip {...status} />
              </p>
              <p className="mt-1 text-muted">{text}</p>
            </Branch>
          ))}
        </ul>
      </div>
    </Illustration>
  );
}

export const explanationsDrawing = defineBlock({
  type: 'explanations',
  label: 'Explanations of an alert',
  help: 'One alert, and the explanations that were tested.',
  schema,
  Component: ExplanationsDrawing,
  sample: {
    title: 'Explanations of an alert',
    alert: 'What needs explaining?',
    explanations: [{ title: 'An explanation', text: 'The evidence', status: { label: 'Ruled out', signal: 'muted' } }],
  },
});
