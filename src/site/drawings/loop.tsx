import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { ProductKolam } from '../art/product-kolam';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Icon } from '../ui/icon';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Loop of products', {
  ...frameFields,
  estate: group('Starting point', { title: line('Title'), text: line('Text'), passes: line('What it hands on') }),
  products: list(
    'Products',
    group('Product', {
      title: line('Name'),
      role: line('Role'),
      text: line('Text'),
      passes: line('What it hands on').optional(),
    }),
    { max: 4 },
  ),
  back: line('What comes back'),
});

function Handover({ children }: { children: string }) {
  return (
    <p className="relative ml-8 border-l border-accent py-3.5 pl-4 text-xs text-muted sm:ml-11">
      {children}
      <Icon name="chevron" className="absolute -bottom-1.5 -left-[10.5px] size-5 text-accent" />
    </p>
  );
}

function LoopDrawing({ estate, products, back, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      <div className="flex p-4 sm:p-6">
        <ol className="min-w-0 grow">
          <li>
            <p className="rounded-control border border-dashed border-muted/60 px-4 py-3">
              <b className="block text-base">{estate.title}</b> <span className="text-muted">{estate.text}</span>
            </p>
            <Handover>{estate.passes}</Handover>
          </li>
          {products.map(({ title, role, text, passes }) => (
            <li key={title}>
              <div className="flex items-center gap-3 rounded-control border border-accent/40 bg-accent/10 p-3 sm:gap-4 sm:px-4">
                <ProductKolam product={title} className="w-10 max-[24rem]:hidden sm:w-14" />
                <p className="flex grow flex-wrap items-center justify-between gap-x-2">
                  <b className="text-base">{title}</b> <Chip label={role} signal="accent" />{' '}
                  <span className="w-full text-muted">{text}</span>
                </p>
              </div>
              {passes && <Handover>{passes}</Handover>}
            </li>
          ))}
        </ol>
        <div className="relative my-10 w-5 flex-none rounded-r-card border border-l-0 border-safe sm:w-12">
          <Icon name="chevron" className="absolute -top-[10.5px] -left-1.5 size-5 rotate-90 text-safe" />
        </div>
        <p className="ml-1.5 text-center text-xs font-semibold text-safe [writing-mode:vertical-rl] sm:ml-3">{back}</p>
      </div>
    </Illustration>
  );
}

export const loopDrawing = defineBlock({
  type: 'loop',
  label: 'Loop of products',
  help: 'What each product hands to the next, and what comes back.',
  schema,
  Component: LoopDrawing,
  sample: {
    title: 'Loop of products',
    estate: { title: 'Your systems', text: 'What they are', passes: 'Events' },
    products: [{ title: 'A product', role: 'Its role', text: 'What it does' }],
    back: 'Actions',
  },
});
