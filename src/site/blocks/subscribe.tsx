import type { z } from 'zod';
import { formId, group, line } from '../../content/fields';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { LeadForm } from '../lead-form/lead-form';
import { Title } from '../ui/heading';
import { RichText } from '../ui/rich-text';
import { Section, sectionFields } from './section';

const schema = group('Subscription', {
  title: line('Heading'),
  text: runningText('Text').optional(),
  form: formId('Form'),
  ...sectionFields,
});

function Subscribe({ title, text, form, ...props }: z.output<typeof schema>) {
  return (
    <Section of={props} tone="tint" spacing="slim" className="grid items-center gap-x-20 gap-y-6 lg:grid-cols-2">
      <div>
        <Title className="text-h3">{title}</Title>
        <RichText text={text} className="mt-2 text-muted" />
      </div>
      <div className={props.background === 'night' ? 'card tone-white p-5' : undefined}>
        <LeadForm form={form} placement="subscription-band" />
      </div>
    </Section>
  );
}

export const subscribe = defineBlock({
  type: 'subscribe',
  label: 'Subscription',
  help: 'A slim band that asks for an email address.',
  schema,
  Component: Subscribe,
  sample: { title: 'Say what you will send', text: 'And how often.', form: 'subscribe' },
});
