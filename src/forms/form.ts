import { type Control, type Field, type FieldName, fields, isStandard } from './fields';

export type FormKind = 'sales' | 'registration' | 'application' | 'subscription';

export interface Option {
  label: string;
  value?: string;
  /** Accepted, but no longer offered. */
  hidden?: boolean;
}

/** A standard field needs only its name. A custom field also needs a type and a label. */
export interface FormField {
  name: string;
  type?: keyof typeof extraFields;
  label?: string;
  optional?: boolean;
  none?: string;
  options?: Option[];
}

export interface FormEvent {
  title: string;
  date: string;
  /** As `15:30`, in India. */
  time: string;
  minutes?: number;
  link?: string;
  place?: string;
  reminder?: boolean;
  recording?: string;
  /** It has ended. Never written in a document: see `eventAt`. */
  over?: boolean;
}

/** A document of `content/forms/`. Its schema, in `src/content/kinds/forms.ts`, explains each part. */
export interface Form {
  id: string;
  /** A hash of the rest of the form, set when the form is published. */
  revision?: string;
  kind: FormKind;
  /** The id of a document in `lists/`. */
  list?: string;
  formType: string;
  /** Left out of the desk's lists. */
  hidden?: boolean;
  title: string;
  submit: string;
  sending?: string;
  fields: FormField[];
  consentBox?: boolean;
  consentWording: string;
  consentMissing?: string;
  invalidEmail?: string;
  success: string;
  panel?: boolean;
  resource?: { label: string; href: string; newTab?: boolean };
  download?: { file: string; label?: string; days?: number };
  event?: FormEvent;
  acknowledgement?: { subject?: string; text?: string };
  failure: string;
  refused?: string;
  crmMessage?: string;
  crmMessagePrefix?: string;
  /** The parts that a copy still has from its original, such as `event.link`. Only a draft has any. */
  unconfirmed?: string[];
}

/** A field with its defaults filled in, ready for validation and rendering. */
export interface ResolvedField {
  name: string;
  control: Control;
  label: string;
  /**
   * What an error message calls the field. It differs from a label that is a question, which would not fit the
   * sentence.
   */
  noun: string;
  required: boolean;
  maxLength?: number;
  autoComplete?: string;
  none?: string;
  options: (Option & { value: string })[];
}

const extraFields = {
  text: { control: 'text', maxLength: 500 },
  phone: { control: 'tel', maxLength: 30 },
  choice: { control: 'select' },
  choices: { control: 'checkboxes' },
  tick: { control: 'checkbox' },
} as const;

export const valueOfOption = ({ value, label }: Option) => value ?? label;

export const fieldsOf = (form: Form, labels: Record<FieldName, string>): ResolvedField[] =>
  form.fields.map(({ name, type = 'text', label: customLabel, optional, none, options = [] }) => {
    const standard = isStandard(name) ? labels[name] : undefined;
    const label = customLabel ?? standard ?? name;
    const { control, maxLength, autoComplete }: Omit<Field, 'label'> = isStandard(name)
      ? fields[name]
      : extraFields[type];
    return {
      name,
      control,
      maxLength,
      autoComplete,
      label,
      noun: label.endsWith('?') ? (standard ?? `“${label}”`) : label,
      required: !optional,
      none,
      options: options.map((option) => ({ ...option, value: valueOfOption(option) })),
    };
  });

export const findForm = (forms: Record<string, Form>, id: unknown) =>
  typeof id === 'string' && Object.hasOwn(forms, id) ? forms[id] : undefined;

/** The form whose labels describe a lead: the revision that the visitor saw, or else the current revision. */
export const formShownTo = (lead: { form: string; shown?: Form }, forms: Record<string, Form>) =>
  lead.shown ?? findForm(forms, lead.form);

export const servesJobs = (form?: Form) =>
  form?.kind === 'application' && form.fields.some(({ name }) => name === 'position');

export const takesResume = (form: Form) => form.fields.some(({ name }) => name === 'resume');

/** Several choices are stored as one text, so that every export and destination can carry them. */
export const choiceSeparator = '; ';
