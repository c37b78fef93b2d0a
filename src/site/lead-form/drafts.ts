import type { FieldValues } from '../../forms/fields';
import { choiceSeparator, type Form } from '../../forms/form';
import { detailsKey, readDraft, readStored, writeDraft, writeStored } from '../visit/storage';

// Form input is saved in sessionStorage, so that it survives a reload or a visit to another page.

interface LastSent {
  /** The personal details from the last submitted form, used to prefill the next. */
  details: FieldValues;
  lastSent?: string;
}

const personal = [
  'firstName',
  'lastName',
  'name',
  'title',
  'email',
  'phone',
  'company',
  'companySize',
  'city',
  'zip',
  'country',
];

const read = (): LastSent => JSON.parse(readStored(detailsKey) || '{"details":{}}');

/** The raw values of a form's fields, without the consent box or the file. */
export function readFieldValues(form: Form, data: FormData): FieldValues {
  const names = form.fields.map(({ name }) => name).filter((name) => name !== 'resume');
  return Object.fromEntries(names.map((name) => [name, data.getAll(name).join(choiceSeparator)]));
}

export const detailsIn = (values: FieldValues) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => personal.includes(name)));

export const saveDraft = (element: HTMLFormElement, values?: FieldValues) =>
  writeDraft(`${element.dataset.draft}`, values);

export function rememberSender({ id }: Form, values: FieldValues) {
  const { details } = read();
  const entered = detailsIn(values);
  if (entered.firstName) entered.name = `${entered.firstName} ${entered.lastName ?? ''}`.trim();
  // A different email address means a different person, so the earlier details are dropped.
  const sent: LastSent = { details: { ...(details.email === entered.email && details), ...entered }, lastSent: id };
  writeStored(detailsKey, JSON.stringify(sent));
}

/** The sender's details, if this form was the last one submitted from this tab. */
export function lastDetailsIn({ id }: Form) {
  const { details, lastSent } = read();
  return lastSent === id ? details : undefined;
}

/** Fills the empty fields from the form's draft, or else from the last form that was sent. */
export function restoreDraft({ id }: Form, element: HTMLFormElement) {
  const { details, lastSent } = read();
  const draft = readDraft(`${element.dataset.draft}`);
  const saved = draft ?? (lastSent === id ? {} : details);
  for (const control of element.querySelectorAll<HTMLInputElement>('fieldset [name]')) {
    const value = saved[control.name];
    if (!value) continue;
    if (control.type === 'checkbox') control.checked ||= value.split(choiceSeparator).includes(control.value);
    else if (!control.value) {
      control.value = value;
      // Select the prefilled text, so that a visitor who was about to type there replaces it.
      if (control === document.activeElement && !draft) control.select?.();
    }
  }
}
