import { useContext } from 'react';
import type { z } from 'zod';
import { code, flag, formId, group, line, list } from '../../content/fields';
import { introFields, linkAction, richPoint } from '../../content/parts';
import { fill } from '../../lib/placeholders';
import { defineBlock } from '../block';
import { findById, useSite } from '../context';
import { LeadForm } from '../lead-form/lead-form';
import { PhoneLink } from '../shell/phone';
import { Anchor, ArrowLink } from '../ui/actions';
import { Heading, IsFirstBlockContext, Subheading } from '../ui/heading';
import { ParallaxTexture } from '../ui/parallax-texture';
import { PointList } from '../ui/point-list';
import { Section, sectionFields } from './section';

const schema = group('Form', {
  ...introFields,
  form: formId('Form'),
  formTitle: line('Heading on the form').optional(),
  placement: code('Placement', 'Where on the page it sits. The lead records it. The anchor, unless set.').optional(),
  pointsTitle: line('Line above the points').optional(),
  points: list('Points', richPoint, { max: 6 }).optional(),
  numbered: flag('Number the points'),
  offices: group(
    'Sales address and offices',
    {
      sales: line('Above the sales address'),
      office: line('Above each office', { slots: ['city'] }),
      country: line('Country'),
    },
    'They come from Settings › Company.',
  ).optional(),
  link: linkAction.optional(),
  ...sectionFields,
  parallax: flag('The pattern moves as the page scrolls'),
});
type Props = z.output<typeof schema>;

function Offices({ sales, office, country }: NonNullable<Props['offices']>) {
  const { vendor, words } = useSite();
  const { email, phone, offices } = vendor;
  return (
    <ul className="grid gap-3 not-first:mt-8 sm:grid-cols-2">
      <li className="card col-span-full p-5">
        <Subheading className="text-base">{sales}</Subheading>
        <Anchor href={`mailto:${email.sales}`} label={email.sales} className="link text-h4" />
      </li>
      {phone && (
        <li className="card col-span-full p-5">
          <Subheading className="text-base">{words.forms.labels.phone}</Subheading>
          <PhoneLink className="link text-h4" />
        </li>
      )}
      {offices.map(({ city, region, street }) => (
        <li key={city + street} className="card p-5">
          <Subheading className="text-base">{fill(office, { city })}</Subheading>
          <address className="text-base text-muted not-italic">
            {[street, city, region, country].filter(Boolean).join(', ')}
          </address>
        </li>
      ))}
    </ul>
  );
}

/** On a phone, the form comes before the points and offices that are beside it on a wide screen. */
function Form({
  form,
  formTitle,
  placement,
  pointsTitle,
  points,
  numbered,
  offices,
  link,
  parallax,
  pattern,
  ...props
}: Props) {
  const isFirstBlock = useContext(IsFirstBlockContext);
  const isOver = findById(useSite().forms, form, 'form').event?.over;
  return (
    <Section
      of={{ ...props, pattern: parallax ? undefined : pattern }}
      spacing={isFirstBlock ? 'opening' : 'usual'}
      className="grid items-start gap-x-20 gap-y-10 lg:grid-cols-2 lg:grid-rows-[auto_1fr]"
    >
      {parallax && <ParallaxTexture seed={pattern ?? props.title} />}
      <Heading {...props} size={isFirstBlock ? 'large' : undefined} />
      <div className="card tone-white p-5 sm:p-8 lg:row-span-2">
        {formTitle && !isOver && <Subheading className="mb-6 text-h3">{formTitle}</Subheading>}
        <LeadForm form={form} placement={placement ?? props.anchor ?? 'form'} />
      </div>
      <div className="empty:hidden">
        {pointsTitle && <p className="eyebrow mb-3">{pointsTitle}</p>}
        {points && <PointList points={points} numbered={numbered} />}
        {offices && <Offices {...offices} />}
        {link && <ArrowLink {...link} className="not-first:mt-8" />}
      </div>
    </Section>
  );
}

export const form = defineBlock({
  type: 'form',
  label: 'Form',
  help: 'A form on the page itself, with the reasons to fill it in.',
  schema,
  Component: Form,
  sample: { title: 'Say what the visitor gets', text: 'Then say when they will hear from you.', form: 'enquiry' },
});
