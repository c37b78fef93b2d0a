import { z } from 'zod';
import { choice, code, flag, formId, group, line, link, list, paragraph } from './fields';
import { runningText } from './rich-text/field';

// Field groups that many blocks and documents share.

export const tone = choice('Background', { paper: 'Paper', tint: 'Tint', night: 'Night', brand: 'Brand colour' });
export type Tone = z.output<typeof tone>;

export const introFields = {
  eyebrow: line('Line above the heading').optional(),
  title: line('Heading'),
  text: runningText('Text', { formatting: 'lists' }).optional(),
};
export const intro = group('Heading', introFields);
export type Intro = z.output<typeof intro>;

/** A point in plain text, as a drawing needs. */
export const point = group('Point', { title: line('Title'), text: paragraph('Text') });
export type Point = z.output<typeof point>;

export const richPoint = group('Point', { title: line('Title'), text: runningText('Text', { formatting: 'lists' }) });
export type RichPoint = z.output<typeof richPoint>;

/** A label with a short answer, which has no room for a list. */
export const fact = group('Point', { title: line('Title'), text: runningText('Text') });

const newTab = flag('Opens in a new tab');

export const linkAction = group('Link', { label: line('Link text'), href: link('Leads to'), newTab });
export type LinkAction = z.output<typeof linkAction>;

const dialogFields = {
  placement: code('Placement', 'Where on the page it sits. The lead records it.').optional(),
  title: line('Heading of the dialog', { help: 'The button text, unless set.' }).optional(),
  text: paragraph('Text in the dialog').optional(),
  topic: line('Topic', { help: 'The lead records it.', untranslated: true }).optional(),
};

export const formAction = group('Button', {
  label: line('Button text'),
  form: formId('Opens the form'),
  ...dialogFields,
});
export type FormAction = z.output<typeof formAction>;

export const action = group('Button', {
  label: line('Button text'),
  href: link('Leads to').optional(),
  newTab,
  form: formId('Opens the form').optional(),
  ...dialogFields,
  booking: flag('Opens the booking page instead', 'Only once Settings › Company names one.'),
})
  .refine(({ href, form }) => !href !== !form, 'needs either a link (href) or a form, and not both')
  .meta({
    either: { 'Follows a link': ['href', 'newTab'], 'Opens a form': ['form', ...Object.keys(dialogFields), 'booking'] },
  });
export type Action = z.output<typeof action>;

/** The first button is styled as the primary button. */
export const actions = list('Buttons', action, { max: 4 });
export type Pitch = Intro & { actions: Action[] };

export const question = group('Question', {
  question: line('Question'),
  answer: runningText('Answer', { formatting: 'lists' }),
});
export type Question = z.output<typeof question>;

export const signal = choice('Colour', { threat: 'Threat', safe: 'Safe', accent: 'Accent', muted: 'Muted' });
export type Signal = z.output<typeof signal>;

export const status = group('Status', { label: line('Status text'), signal });
export type Status = z.output<typeof status>;

/** Marks placeholder content that the vendor should replace. The page labels it, and `xdr-site check` lists it. */
export const sample = flag('This is a sample');

export const anchor = code('Anchor', 'Lets a link lead here, as /page#anchor.').optional();

/** A block of any type. Its other fields are validated by that type's schema, in `src/site/blocks`. */
export const anyBlock = z.looseObject({ type: z.string() });
export type BlockData = z.output<typeof anyBlock>;
