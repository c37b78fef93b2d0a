import { useContext } from 'react';
import type { z } from 'zod';
import { choice, group } from '../../content/fields';
import { defineBlock } from '../block';
import { useSite } from '../context';
import { Heading, IsFirstBlockContext, Subheading } from '../ui/heading';
import { Icon } from '../ui/icon';
import { SampleNote } from '../ui/sample-note';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Certificates', {
  ...headingFields,
  show: choice('Show', {
    all: 'Certifications and recognitions',
    certifications: 'Certifications',
    recognitions: 'Recognitions',
  }).optional(),
  ...sectionFields,
});

/** A missing certificate number is shown as a blank. With nothing to list, the block shows only if it is first. */
function Credentials({ show = 'all', ...props }: z.output<typeof schema>) {
  const { vendor, words } = useSite();
  const isFirstBlock = useContext(IsFirstBlockContext);
  const credentials = show === 'all' ? [...vendor.certifications, ...vendor.recognitions] : vendor[show];
  if (credentials.length === 0 && !isFirstBlock) return;
  return (
    <Section of={props} className="grid items-center gap-x-20 gap-y-10 lg:grid-cols-2">
      <Heading {...props} />
      <div>
        <ul className="card divide-y divide-line empty:hidden">
          {credentials.map(({ name, scope, identifier }) => (
            <li
              key={name}
              className="grid grid-cols-[auto_1fr] items-center gap-x-5 gap-y-2 p-5 sm:grid-cols-[auto_1fr_auto] sm:px-6"
            >
              <span className="rounded-full border-4 border-double border-accent p-3 text-accent max-sm:row-span-2">
                <Icon name="check" className="size-6" />
              </span>
              <div>
                <Subheading className="text-h4">{name}</Subheading>
                <p className="text-base text-muted">{scope}</p>
              </div>
              <p className="text-sm text-muted">
                {`${words.blocks.number} `}
                {identifier ? (
                  <span className="font-mono text-fg">{identifier}</span>
                ) : (
                  <span className="inline-block w-28 border-b border-dashed border-muted text-center">
                    {words.blocks.blank}
                  </span>
                )}
              </p>
            </li>
          ))}
        </ul>
        {credentials.some(({ identifier }) => !identifier) && (
          <SampleNote className="mt-4">{words.blocks.blankNote}</SampleNote>
        )}
      </div>
    </Section>
  );
}

export const credentials = defineBlock({
  type: 'credentials',
  label: 'Certificates',
  help: 'The certifications and registrations in Settings › Company.',
  schema,
  Component: Credentials,
  sample: { title: 'Our certificates' },
});
