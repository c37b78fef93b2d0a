import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields, listOfExactly, titledText } from './fields';

const schema = group('Walled tenants', {
  ...frameFields,
  origin: group('First tenant', {
    title: line('Title'),
    text: line('Text'),
    kept: list('What stays there', line('Item'), { max: 8 }),
  }),
  shared: titledText('What is shared'),
  others: listOfExactly(2, 'Other tenants', group('Tenant', { title: line('Title'), text: line('Text'), status })),
});

const wall = 'rounded-card border-4 border-double border-muted/60 p-3 sm:p-5';

function TenantsDrawing({ origin, shared, others, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="p-4 sm:p-6">
        <div className={wall}>
          <p className="flex flex-wrap items-baseline justify-between gap-x-3">
            <b className="text-base">{origin.title}</b> <span className="text-muted">{origin.text}</span>
          </p>
          <ul className="mt-3 flex flex-wrap gap-2">
            {origin.kept.map((label) => (
              <li key={label}>
                <Chip label={label} signal="muted" />
              </li>
            ))}
          </ul>
        </div>
        <div className="mx-auto h-8 w-0.5 bg-accent" />
        <p className="tone-brand mx-auto w-fit rounded-control px-4 py-3 text-center">
          <b className="block text-base">{shared.title}</b> {shared.text}
        </p>
        <div className="mx-auto h-6 w-0.5 bg-accent" />
        <div className="mx-auto h-6 w-1/2 rounded-t-card border-2 border-b-0 border-accent" />
        <ul className="grid grid-cols-2 gap-3">
          {others.map(({ title, text, status }) => (
            <li key={title} className={`${wall} grid content-between justify-items-center text-center`}>
              <b className="text-base">{title}</b> <span className="mb-2 text-muted">{text}</span> <Chip {...status} />
            </li>
          ))}
        </ul>
      </div>
    </Illustration>
  );
}

export const tenantsDrawing = defineBlock({
  type: 'tenants',
  label: 'Walled tenants',
  help: 'What stays with one tenant, and what is shared with two others.',
  schema,
  Component: TenantsDrawing,
  sample: {
    title: 'Walled tenants',
    origin: { title: 'Tenant A', text: 'Where it was found', kept: ['Logs'] },
    shared: { title: 'What is shared', text: 'One line about it' },
    others: [
      { title: 'Tenant B', text: 'What it does', status: { label: 'Done', signal: 'safe' } },
      { title: 'Tenant C', text: 'What it does', status: { label: 'Held', signal: 'threat' } },
    ],
  },
});
