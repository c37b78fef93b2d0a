import { type Field, fields } from '../forms/fields';
import { choiceSeparator, type Form, valueOfOption } from '../forms/form';
import type { Lead } from '../store/records';

/** Empty for a sign-up, which has only an address. */
export const personOf = ({ fields: { name, firstName, lastName } }: Lead) =>
  name ?? [firstName, lastName].filter(Boolean).join(' ');

export const consentText = ({ consent: { method, policyDate } }: Lead) =>
  `${method === 'box' ? 'ticked the box' : 'was shown the notice'} (privacy policy of ${policyDate})`;

export const correctionText = ({ source: { corrects } }: Lead) =>
  corrects && `Correction: the same form was sent again with changes. This replaces lead ${corrects}.`;

const otherLabels = {
  page: 'Page',
  placement: 'Placement',
  topic: 'Topic',
  landingPage: 'Landing page',
  referrer: 'Referrer',
  language: 'Language',
  consent: 'Consent',
  leadSource: 'Lead Source',
};

/** A name may be anything that a marketer chose, `constructor` included. */
export const ownValue = <Value>(table: Record<string, Value> | undefined, name: string) =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

const fieldIn = (form: Form | undefined, name: string) => form?.fields.find((field) => field.name === name);

/** An extra field that its form no longer has goes by its name. */
export const labelOf = (name: string, form?: Form) =>
  ownValue<Field>(fields, name)?.label ??
  fieldIn(form, name)?.label?.replace(/\s*:$/, '') ??
  ownValue(otherLabels, name) ??
  name;

/** Choices as the visitor saw them. */
export function shownValue(name: string, value: string, form?: Form): string {
  const { type, options = [] } = fieldIn(form, name) ?? {};
  return (type === 'choices' ? value.split(choiceSeparator) : [value])
    .map((chosen) => options.find((option) => valueOfOption(option) === chosen)?.label ?? chosen)
    .join(choiceSeparator);
}

/** Leaves neither half a surrogate pair nor half an entity at the end. */
export function cut(value: string, max = Number.POSITIVE_INFINITY): string {
  return value.length > max ? value.slice(0, max).replace(/\p{Cs}$|&[#\w]{0,4}$/u, '') : value;
}
