import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const payload = (title: string) =>
  group(title, {
    title: line('Title'),
    fields: list('Fields', group('Field', { name: line('Name'), value: line('Value') }), { max: 8 }),
  });

const schema = group('Signal in, action out', {
  ...frameFields,
  signal: payload('What comes in'),
  finding: line('Finding'),
  action: payload('What goes out'),
});
type Props = z.output<typeof schema>;

function Payload({ title, fields, className }: Props['signal'] & { className: string }) {
  return (
    <div className={`rounded-control border border-line bg-surface p-3 sm:p-4 ${className}`}>
      <b>{title}</b>
      <dl className="mt-2 grid gap-1 font-mono text-xs sm:text-sm">
        {fields.map(({ name, value }) => (
          <div key={name} className="flex gap-2">
            <dt className="w-13 flex-none text-muted sm:w-20">{name}</dt>
            <dd className="text-accent">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function ExchangeDrawing({ signal, finding, action, ...frame }: Props) {
  return (
    <Illustration {...frame}>
      <div className="p-3 sm:p-6">
        <Payload {...signal} className="sm:mr-16" />
        <p className="relative ml-6 border-l-2 border-accent py-6 pl-6 text-base sm:ml-24">
          <span className="absolute top-1/2 -left-px size-3 -translate-1/2 rounded-full bg-threat ring-6 ring-threat/20" />
          {finding}
        </p>
        <Payload {...action} className="sm:ml-16" />
      </div>
    </Illustration>
  );
}

export const exchangeDrawing = defineBlock({
  type: 'exchange',
  label: 'Signal in, action out',
  help: 'Two payloads, and the finding between them.',
  schema,
  Component: ExchangeDrawing,
  sample: {
    title: 'Signal in, action out',
    signal: { title: 'Signal', fields: [{ name: 'event', value: 'example' }] },
    finding: 'What it means.',
    action: { title: 'Action', fields: [{ name: 'action', value: 'example' }] },
  },
});
