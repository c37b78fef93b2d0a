import type { z } from 'zod';
import { group, list, paragraph } from '../../content/fields';
import { linkAction, status } from '../../content/parts';
import { defineBlock } from '../block';
import { ArrowLink } from '../ui/actions';
import { Chip } from '../ui/chip';
import { WideHeading } from '../ui/heading';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Remarks and verdicts', {
  ...headingFields,
  remarks: list(
    'Remarks',
    group('Remark', {
      heard: paragraph('What is said'),
      status,
      text: paragraph('Advice'),
      link: linkAction.optional(),
    }),
    { max: 8 },
  ),
  ...sectionFields,
});

function Verdicts(props: z.output<typeof schema>) {
  return (
    <Section of={props}>
      <WideHeading {...props} />
      <ul className="mt-10 grid gap-8 lg:mt-14">
        {props.remarks.map(({ heard, status, text, link }) => (
          <li key={heard} className="grid gap-x-20 gap-y-4 border-t border-line pt-8 md:grid-cols-2">
            <p className="text-h3 font-medium tracking-tight">{`“${heard}”`}</p>
            <div>
              <Chip {...status} />
              <p className="mt-2 text-base text-muted">{text}</p>
              {link && <ArrowLink {...link} className="mt-2" />}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export const verdicts = defineBlock({
  type: 'verdicts',
  label: 'Remarks and verdicts',
  help: 'Things that people say, each with a verdict and advice.',
  schema,
  Component: Verdicts,
  sample: {
    title: 'Say what to listen for',
    remarks: [
      {
        heard: 'Something a client might say.',
        status: { label: 'Good fit', signal: 'safe' },
        text: 'Say what to do next.',
      },
    ],
  },
});
