import type { z } from 'zod';
import { group, list } from '../../content/fields';
import { type Point, point } from '../../content/parts';
import { defineBlock } from '../block';
import { Icon } from '../ui/icon';
import { Illustration } from '../ui/illustration';
import { frameFields, titledText } from './fields';

const schema = group('Where data goes', {
  ...frameFields,
  browser: titledText('Source'),
  store: titledText('Store'),
  copies: list('Copies', point, { min: 2, max: 5 }),
});

function Place({ title, text, className = 'border border-line' }: Point & { className?: string }) {
  return (
    <p className={`grow rounded-card p-4 lg:p-5 ${className}`}>
      <b className="block text-base">{title}</b> <span className="mt-1 block text-muted">{text}</span>
    </p>
  );
}

function Arrow({ className }: { className: string }) {
  return (
    <span className={`flex flex-none items-center text-accent ${className}`}>
      <span className="h-px grow bg-accent" />
      <Icon name="chevron" className="-mr-1.5 -ml-3 size-5 -rotate-90" />
    </span>
  );
}

function DataFlowDrawing({ browser, store, copies, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="grid items-center p-4 sm:p-6 md:grid-cols-[1fr_auto_1.1fr_1.7fr] lg:py-10">
        <Place {...browser} />
        <Arrow className="size-10 max-md:rotate-90 lg:w-20" />
        <Place {...store} className="tone-brand" />
        <ul className="relative ml-5 before:absolute before:top-1/2 before:right-full before:w-5 before:border-accent md:before:border-t lg:ml-10 lg:before:w-10">
          {copies.map((copy) => (
            <li key={copy.title} className="group relative flex items-center py-2">
              <span className="absolute inset-y-0 border-l border-accent group-last:bottom-1/2 md:group-first:top-1/2" />
              <Arrow className="w-6 lg:w-10" />
              <Place {...copy} />
            </li>
          ))}
        </ul>
      </div>
    </Illustration>
  );
}

export const dataFlowDrawing = defineBlock({
  type: 'data-flow',
  label: 'Where data goes',
  help: 'From a source to a store, and on to its copies.',
  schema,
  Component: DataFlowDrawing,
  sample: {
    title: 'Where data goes',
    browser: { title: 'Source', text: 'One line about it' },
    store: { title: 'Store', text: 'One line about it' },
    copies: [
      { title: 'A copy', text: 'One line about it' },
      { title: 'Another copy', text: 'One line about it' },
    ],
  },
});
