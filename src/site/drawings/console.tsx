import type { z } from 'zod';
import { group, line, list, paragraph } from '../../content/fields';
import { status } from '../../content/parts';
import { Kolam } from '../art/kolam';
import { defineBlock } from '../block';
import { Chip, signalText } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Console over tenants', {
  ...frameFields,
  wall: paragraph('Closing line'),
  labels: group('Labels', { data: line('In every tenant'), policy: line('Before each policy') }),
  tenants: list(
    'Tenants',
    group('Tenant', { name: line('Name'), policy: line('Policy'), case: line('Case'), status }),
    { min: 2, max: 4 },
  ),
});

function ConsoleDrawing({ wall, labels, tenants, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="relative p-4 sm:p-6">
        <div className="absolute top-0 left-0 h-full w-4 border-r border-accent bg-brand/5 in-[.tone-night]:bg-brand/20 sm:w-6 lg:h-28 lg:w-full lg:border-r-0 lg:border-b" />
        <ul className="relative grid gap-6 lg:auto-cols-fr lg:grid-flow-col">
          {tenants.map((tenant) => (
            <li key={tenant.name} className="grid max-lg:pl-6 lg:grid-rows-[5.5rem_2.5rem_1fr]">
              <p className="relative max-lg:mb-3">
                <span
                  className={`absolute top-3 -left-6 w-4 border-t-2 lg:hidden ${signalText[tenant.status.signal]}`}
                />
                <Chip {...tenant.status} /> <b className="mt-2 block text-base">{tenant.case}</b>
              </p>
              <span className={`relative ml-8 border-l-2 max-lg:hidden ${signalText[tenant.status.signal]}`}>
                <span className="absolute -top-1.5 -left-[7px] size-3 rounded-full bg-current" />
              </span>
              <div className="flex items-center gap-4 rounded-card border-4 border-double border-muted/40 bg-surface p-3 lg:block lg:p-5">
                <Kolam
                  seed={tenant.name}
                  columns={5}
                  rows={3}
                  crossing={0.55}
                  weight={1}
                  className="w-16 flex-none text-accent lg:mb-4 lg:w-36"
                />
                <p>
                  <b className="block text-base">{tenant.name}</b>{' '}
                  <span className="block text-xs text-muted">{labels.data}</span>{' '}
                  <span className="block text-xs text-muted">{`${labels.policy} ${tenant.policy}`}</span>
                </p>
              </div>
            </li>
          ))}
        </ul>
        <p className="mt-5 text-muted max-lg:pl-6 lg:text-center">{wall}</p>
      </div>
    </Illustration>
  );
}

export const consoleDrawing = defineBlock({
  type: 'console',
  label: 'Console over tenants',
  help: 'Walled tenants, each with one case that goes up to a console.',
  schema,
  Component: ConsoleDrawing,
  sample: {
    title: 'Console over tenants',
    wall: 'What passes between them.',
    labels: { data: 'Own data', policy: 'Policy:' },
    tenants: [
      { name: 'Tenant A', policy: 'act', case: 'A case', status: { label: 'Done', signal: 'safe' } },
      { name: 'Tenant B', policy: 'ask first', case: 'Another case', status: { label: 'Held', signal: 'threat' } },
    ],
  },
});
