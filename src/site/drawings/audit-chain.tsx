import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Chain of audit entries', {
  ...frameFields,
  follows: line('Word between entries'),
  entries: list(
    'Entries',
    group('Entry', { time: line('Time'), by: line('Who'), text: line('What'), seal: line('Seal', { max: 6 }) }),
    { max: 8 },
  ),
});

function AuditChainDrawing({ follows, entries, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <ol className="p-4 sm:p-6">
        {entries.map(({ time, by, text, seal }, index) => (
          <li key={seal}>
            {index > 0 && (
              <p className="ml-8 border-l-2 border-accent py-1.5 pl-3 font-mono text-xs text-muted">
                {`${follows} ${entries[index - 1]?.seal}`}
              </p>
            )}
            <div className="flex overflow-clip rounded-control border border-accent/40">
              <span className="grid w-16 flex-none place-content-center bg-accent/15 font-mono text-accent">
                {seal}
              </span>
              <p className="grow px-3.5 py-2">
                <span className="flex flex-wrap items-baseline justify-between gap-x-3">
                  <b>{by}</b> <span className="text-xs text-muted">{time}</span>
                </span>{' '}
                <span className="text-muted">{text}</span>
              </p>
            </div>
          </li>
        ))}
      </ol>
    </Illustration>
  );
}

export const auditChainDrawing = defineBlock({
  type: 'audit-chain',
  label: 'Chain of audit entries',
  help: 'Log entries, each sealed to the one before.',
  schema,
  Component: AuditChainDrawing,
  sample: {
    title: 'Chain of audit entries',
    follows: 'follows',
    entries: [
      { time: '09:00:00', by: 'Agent', text: 'What was proposed', seal: 'a1b2' },
      { time: '09:00:05', by: 'Analyst', text: 'What was decided', seal: 'c3d4' },
    ],
  },
});
