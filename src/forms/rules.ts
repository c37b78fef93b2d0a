import { fill } from '../lib/placeholders';
import { isEmail, tidyEmail } from './email';
import { type FieldErrors, type FieldName, type FieldValues, resumeExtensions, resumeMaxBytes } from './fields';
import { choiceSeparator, type Form, fieldsOf, type WholeField } from './form';

type Refusals = Record<
  | 'check'
  | 'consent'
  | 'email'
  | 'empty'
  | 'noFile'
  | 'none'
  | 'notAChoice'
  | 'notText'
  | 'required'
  | 'resumeEmpty'
  | 'resumeTooLarge'
  | 'resumeType'
  | 'tooLong'
  | 'unticked',
  string
>;

/** The part of the interface's words that the rules speak in. */
interface RuleWords extends Record<'wait' | 'second' | 'seconds', string> {
  labels: Record<FieldName, string>;
  errors: Refusals;
}

interface ChosenFile {
  name: string;
  size: number;
}

export interface Checked {
  /** Tidied, and present even beside errors so that a form can be shown again. Empty fields are left out. */
  values: FieldValues;
  errors: FieldErrors;
}

interface CheckedField {
  value?: string;
  error?: string;
}

const maxChoiceLength = 200;

/** The one set of rules, for browser and server. The server also checks what is inside a resume. */
export function checkSubmission(
  form: Form,
  words: RuleWords,
  input: Record<string, unknown>,
  resume?: ChosenFile,
): Checked {
  const refusals = { ...words.errors, email: form.invalidEmail ?? words.errors.email };
  const values: FieldValues = {};
  const errors: FieldErrors = {};
  for (const field of fieldsOf(form, words.labels)) {
    const { value, error } =
      field.control === 'file' ? checkResume(field, refusals, resume) : checkField(field, refusals, input[field.name]);
    if (value) values[field.name] = value;
    if (error) errors[field.name] = error;
  }
  if (form.consentBox && !isTicked(input.consent)) errors.consent = form.consentMissing ?? refusals.consent;
  return { values, errors };
}

export const isTicked = (value: unknown) => value === true || value === 'on' || value === 'true';

/** The one line that stands for a set of field errors. */
export function summarise(form: Form, words: RuleWords, { values, errors }: Checked): string {
  if (form.fields.some(({ name }) => errors[name] && name !== 'resume' && !values[name])) return words.errors.required;
  if (errors.consent) return words.errors.consent;
  const [only, ...others] = Object.values(errors);
  return only && others.length === 0 ? only : words.errors.check;
}

export const waitText = (words: RuleWords, count: number) =>
  fill(words.wait, { time: count === 1 ? words.second : fill(words.seconds, { count }) });

function checkField(field: WholeField, refusals: Refusals, sent: unknown): CheckedField {
  const { control, noun: label, required, options } = field;
  const refuse = (text: string, slots = {}) => fill(text, { label, ...slots });
  if (control === 'checkbox') {
    if (isTicked(sent) || sent === 'Yes') return { value: 'Yes' };
    return required ? { error: refuse(refusals.unticked) } : {};
  }

  const several = control === 'checkboxes';
  const raw = several && Array.isArray(sent) && sent.every(isText) ? sent.join(choiceSeparator) : sent;
  if (typeof raw === 'object' && raw !== null) return { error: refuse(refusals.notText) };

  const typed = String(raw ?? '').trim();
  const { maxLength: max = maxChoiceLength * (several ? options.length : 1) } = field;
  const tooLong = (value: string) => ({ value, error: refuse(refusals.tooLong, { max, length: value.length }) });
  // Refused before tidying, which at most halves line breaks and drops an address's display name.
  if (typed.length > 2 * max + 500) return tooLong(typed);

  const value = tidy(field, typed);
  if (isBlank(value) || value === field.none)
    return required ? { error: refuse(options.length ? refusals.none : refusals.empty) } : {};
  if (options.length) {
    const chosen = choose(field, several ? value.split(';') : [value]);
    const choices = options.flatMap((option) => (option.hidden ? [] : option.value)).join(', ');
    return chosen ? { value: chosen } : { value, error: refuse(refusals.notAChoice, { choices }) };
  }
  if (value.length > max) return tooLong(value);
  return control === 'email' && !isEmail(value) ? { value, error: refusals.email } : { value };
}

const isText = (value: unknown) => typeof value === 'string';

/** The values of the options that are named, by value or label, or nothing if one is unknown. */
function choose({ options }: WholeField, names: string[]): string | undefined {
  const found = names.map((name) => {
    const matches = (text: string) => text.toLowerCase() === name.trim().toLowerCase();
    return options.find(({ value }) => matches(value)) ?? options.find(({ label }) => matches(label));
  });
  if (found.includes(undefined)) return;
  return options.flatMap((option) => (found.includes(option) ? option.value : [])).join(choiceSeparator);
}

function tidy({ control }: WholeField, typed: string): string {
  // Neither half a surrogate pair nor NUL can be stored as text.
  const text = typed.replace(/\p{Cs}/gu, '\uFFFD').replaceAll('\0', '');
  // A browser counts a line break as one character but posts it as two.
  if (control === 'textarea') return text.replace(/\r\n?/g, '\n').trim();
  const line = text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
  return control === 'email' ? tidyEmail(line) : line;
}

const isBlank = (text: string) => !/[^\s\p{Cf}]/u.test(text);

function checkResume({ required }: WholeField, refusals: Refusals, file?: ChosenFile): CheckedField {
  if (!file?.name) return required ? { error: refusals.noFile } : {};
  const name = file.name.toLowerCase();
  if (!resumeExtensions.some((extension) => name.endsWith(extension))) return { error: refusals.resumeType };
  if (file.size === 0) return { error: refusals.resumeEmpty };
  return file.size > resumeMaxBytes ? { error: refusals.resumeTooLarge } : {};
}
