import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { middleOf, StretchedLines } from '../art/stretched-lines';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields, titledText } from './fields';

const schema = group('Many names, one entity', {
  ...frameFields,
  aliases: list('Names', group('Name', { source: line('Source'), name: line('Name there') }), { min: 2, max: 7 }),
  entity: titledText('What they all are'),
});

function AliasesDrawing({ aliases, entity, ...frame }: z.output<typeof schema>) {
  const strands = aliases.map((_, index) => middleOf(index, aliases.length));

  return (
    <Illustration {...frame}>
      <div className="grid grid-cols-[1fr_2rem] items-center p-4 sm:grid-cols-[auto_1fr_12rem] sm:p-6">
        <dl>
          {aliases.map(({ source, name }) => (
            <div key={source} className="my-1.5 rounded-control border border-line px-3.5 py-2">
              <dt className="text-xs text-muted">{source}</dt>
              <dd className="font-mono text-[0.875rem]">{name}</dd>
            </div>
          ))}
        </dl>
        <div className="relative self-stretch">
          <StretchedLines className="absolute size-full stroke-accent stroke-[1.5]">
            <path d={strands.map((y) => `M0 ${y}C55 ${y} 45 50 100 50`).join('')} className="max-sm:hidden" />
            <path d={strands.map((y) => `M0 ${y}Q60 ${y} 60 ${y + 8}V100`).join('')} className="sm:hidden" />
          </StretchedLines>
        </div>
        <p className="tone-brand rounded-card p-4 max-sm:col-span-full">
          <b className="block text-base">{entity.title}</b> <span className="mt-1 block text-muted">{entity.text}</span>
        </p>
      </div>
    </Illustration>
  );
}

export const aliasesDrawing = defineBlock({
  type: 'aliases',
  label: 'Many names, one entity',
  help: 'Names from several sources that turn out to be one thing.',
  schema,
  Component: AliasesDrawing,
  sample: {
    title: 'Many names, one entity',
    aliases: [
      { source: 'Identity', name: 'first-name' },
      { source: 'Endpoint', name: 'second-name' },
    ],
    entity: { title: 'One entity', text: 'One line about it' },
  },
});
