export type Control = 'text' | 'email' | 'tel' | 'textarea' | 'select' | 'checkboxes' | 'checkbox' | 'file';

export interface Field {
  /** The label in the desk, exports and mail to the team. Visitors see the label from `content/words/` instead. */
  label: string;
  control: Control;
  /** In UTF-16 units, which is how a browser counts `maxlength`. */
  maxLength?: number;
  autoComplete?: string;
}

const definitions = {
  firstName: { label: 'First Name', control: 'text', maxLength: 40, autoComplete: 'given-name' },
  lastName: { label: 'Last Name', control: 'text', maxLength: 80, autoComplete: 'family-name' },
  name: { label: 'Full Name', control: 'text', maxLength: 120, autoComplete: 'name' },
  title: { label: 'Title', control: 'text', maxLength: 100, autoComplete: 'organization-title' },
  email: { label: 'Email', control: 'email', maxLength: 100, autoComplete: 'email' },
  phone: { label: 'Phone', control: 'tel', maxLength: 30, autoComplete: 'tel' },
  company: { label: 'Company', control: 'text', maxLength: 200, autoComplete: 'organization' },
  industry: { label: 'Industry', control: 'select' },
  city: { label: 'City', control: 'text', maxLength: 100, autoComplete: 'address-level2' },
  zip: { label: 'Zip Code', control: 'text', maxLength: 30, autoComplete: 'postal-code' },
  country: { label: 'Country', control: 'text', maxLength: 100, autoComplete: 'country-name' },
  position: { label: 'Position', control: 'select' },
  message: { label: 'Message', control: 'textarea', maxLength: 2000 },
  resume: { label: 'Resume', control: 'file' },
} satisfies Record<string, Field>;

export type FieldName = keyof typeof definitions;
export const fields: Record<FieldName, Field> = definitions;

export const isStandard = (name: string): name is FieldName => Object.hasOwn(fields, name);

/** Keyed by the name of a standard or custom field. */
export type FieldValues = Record<string, string>;
/** Keyed by the name of a field, or by `consent`, `form` or `submissionId`. */
export type FieldErrors = Partial<Record<string, string>>;

export const resumeExtensions = ['.pdf', '.doc', '.docx'];
export const resumeMaxBytes = 5 * 1024 * 1024;
