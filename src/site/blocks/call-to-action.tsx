import type { ComponentProps } from 'react';
import type { z } from 'zod';
import { claimId, group, list } from '../../content/fields';
import { actions, introFields } from '../../content/parts';
import { Kolam } from '../art/kolam';
import { defineBlock } from '../block';
import { Band } from '../ui/band';
import { Heading } from '../ui/heading';
import { Stats } from '../ui/stats';

const schema = group('Call to action', {
  ...introFields,
  actions,
  claims: list('Figures', claimId('Figure'), { max: 4 }).optional(),
});

/** The title seeds the kolam, so that each page has a different one. */
export function CallToAction({
  claims,
  ...heading
}: ComponentProps<typeof Heading> & Pick<z.output<typeof schema>, 'claims'>) {
  return (
    <Band tone="brand">
      <div className="grid items-center gap-x-16 md:grid-cols-[1fr_auto]">
        <Heading {...heading} />
        <Kolam
          seed={heading.title}
          columns={7}
          rows={7}
          shape="diamond"
          className="-my-6 w-56 max-md:hidden lg:w-80"
          dotClassName="text-sand"
        />
      </div>
      {claims && <Stats claims={claims} className="mt-12 lg:mt-16" />}
    </Band>
  );
}

export const callToAction = defineBlock({
  type: 'call-to-action',
  label: 'Call to action',
  help: "A page's closing ask, in the brand colour.",
  schema,
  Component: CallToAction,
  sample: { title: 'Say what the visitor gets', actions: [{ label: 'Request a Demo', form: 'cta-demo' }] },
});
