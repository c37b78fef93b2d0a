import { type Field, fields } from '../forms/fields';
import { choiceSeparator, type Form, valueOfOption } from '../forms/form';
import type { Lead } from '../store/records';

/** The visitor's name. It is empty for a list sign-up, which has only an address. */
export const visitorNameOf = ({ fields: { name, firstName, lastName } }: Lead) =>
  name ?? [firstName, lastName].filter(Boolean).join(' ');

/** The specified form types, which the CRM keeps, in the words that the team uses. */
export const plainRequests: Record<string, string> = {
  'General Contact Form': 'Demo request',
  'Platform Exploration Request': 'Demo request',
  'Enterprise Solution': 'Enterprise demo request',
  'Government Solution': 'Government demo request',
  'SMB Solution': 'Small business demo request',
  'MSSP Demo Request': 'MSSP demo request',
  'AuraXP Information Request': 'AuraXP information request',
  'Checklist Request - Guide': 'Checklist request',
  'Data Sheet Request - Guide': 'Data sheet request',
  'Contact Sales - CTA': 'Sales enquiry',
  'Contact Form': 'Sales enquiry',
  'Contact Page': 'Enquiry',
  'Web Enquiry': 'Enquiry',
  'Partner Application': 'Partner application',
  'Career Application': 'Job application',
  'Email Subscription': 'Mailing list sign-up',
  'MSSP Email Subscription': 'Mailing list sign-up',
};
const demoPrefix = /^Demo Request - /;

type Typed = Pick<Lead, 'formType'>;

/** What the person asked for. A form that the company made goes by the type that it was given. */
export const requestOf = ({ formType }: Typed) =>
  demoPrefix.test(formType) ? 'Demo request' : (ownValue(plainRequests, formType) ?? formType);

/** A form's name in a list of `forms`. Those that ask for the same thing are told apart, as in "Demo request (Tour)". */
export function formNameAmong(form: Typed, forms: Typed[]): string {
  const request = requestOf(form);
  const isShared = forms.some((other) => other.formType !== form.formType && requestOf(other) === request);
  return isShared && request !== form.formType ? `${request} (${form.formType.replace(demoPrefix, '')})` : request;
}

export const receivedText = ({ receivedAt }: Lead, timeZone: string) =>
  new Date(receivedAt).toLocaleString('en-IN', { dateStyle: 'medium', timeStyle: 'short', timeZone });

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
  test: 'A test, sent from',
  consent: 'Consent',
  leadSource: 'Lead Source',
};

/** Looks up own properties only, because a marketer may give a field any name, even `constructor`. */
export const ownValue = <Value>(table: Record<string, Value> | undefined, name: string) =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

const fieldIn = (form: Form | undefined, name: string) => form?.fields.find((field) => field.name === name);

/** Falls back to the field's name, for example when a custom field has been removed from its form. */
export const labelOf = (name: string, form?: Form) =>
  ownValue<Field>(fields, name)?.label ??
  fieldIn(form, name)?.label?.replace(/\s*:$/, '') ??
  ownValue(otherLabels, name) ??
  name;

/** A field's value as the visitor saw it, with each choice replaced by its label. */
export function shownValue(name: string, value: string, form?: Form): string {
  const { type, options = [] } = fieldIn(form, name) ?? {};
  return (type === 'choices' ? value.split(choiceSeparator) : [value])
    .map((chosen) => options.find((option) => valueOfOption(option) === chosen)?.label ?? chosen)
    .join(choiceSeparator);
}

/** Truncates text without leaving half a surrogate pair or half an HTML entity at the end. */
export function truncate(value: string, max = Number.POSITIVE_INFINITY): string {
  return value.length > max ? value.slice(0, max).replace(/\p{Cs}$|&[#\w]{0,4}$/u, '') : value;
}
