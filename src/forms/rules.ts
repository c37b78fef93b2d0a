import { fill } from '../lib/placeholders';
import { isEmail, normaliseEmail } from './email';
import {
  type FieldErrors,
  type FieldName,
  type FieldValues,
  isStandard,
  resumeExtensions,
  resumeMaxBytes,
} from './fields';
import { choiceSeparator, type Form, fieldsOf, type ResolvedField } from './form';

type ErrorMessages = Record<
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
  | 'unchosen'
  | 'unticked',
  string
>;

/** The labels and messages, from `content/words/`, that validation needs. */
interface ValidationText extends Record<'wait' | 'second' | 'seconds', string> {
  labels: Record<FieldName, string>;
  errors: ErrorMessages;
}

interface ChosenFile {
  name: string;
  size: number;
}

export interface Checked {
  /** The normalised values, without empty fields. Invalid values are included, so that the form can be shown again. */
  values: FieldValues;
  errors: FieldErrors;
}

interface CheckedField {
  value?: string;
  error?: string;
}

const maxChoiceLength = 200;

/** Validates a submission, in the browser and on the server. The server also checks a resume's contents. */
export function checkSubmission(
  form: Form,
  words: ValidationText,
  input: Record<string, unknown>,
  resume?: ChosenFile,
): Checked {
  const messages = { ...words.errors, email: form.invalidEmail ?? words.errors.email };
  const values: FieldValues = {};
  const errors: FieldErrors = {};
  for (const field of fieldsOf(form, words.labels)) {
    const { value, error } =
      field.control === 'file' ? checkResume(field, messages, resume) : checkField(field, messages, input[field.name]);
    if (value) values[field.name] = value;
    if (error) errors[field.name] = error;
  }
  if (form.consentBox && !isTicked(input.consent)) errors.consent = form.consentMissing ?? messages.consent;
  return { values, errors };
}

export const isTicked = (value: unknown) => value === true || value === 'on' || value === 'true';

/** A one-line summary of the field errors. */
export function summarise(form: Form, words: ValidationText, { values, errors }: Checked): string {
  if (form.fields.some(({ name }) => errors[name] && name !== 'resume' && !values[name])) return words.errors.required;
  if (errors.consent) return words.errors.consent;
  const [only, ...others] = Object.values(errors);
  return only && others.length === 0 ? only : words.errors.check;
}

export const waitText = (words: ValidationText, count: number) =>
  fill(words.wait, { time: count === 1 ? words.second : fill(words.seconds, { count }) });

function checkField(field: ResolvedField, messages: ErrorMessages, input: unknown): CheckedField {
  const { control, noun: label, required, options } = field;
  const format = (text: string, slots = {}) => fill(text, { label, ...slots });
  if (control === 'checkbox') {
    if (isTicked(input) || input === 'Yes') return { value: 'Yes' };
    return required ? { error: format(messages.unticked) } : {};
  }

  const isMultiple = control === 'checkboxes';
  const raw = isMultiple && Array.isArray(input) && input.every(isText) ? input.join(choiceSeparator) : input;
  if (typeof raw === 'object' && raw !== null) return { error: format(messages.notText) };

  const typed = String(raw ?? '').trim();
  const { maxLength: max = maxChoiceLength * (isMultiple ? options.length : 1) } = field;
  const tooLong = (value: string) => ({ value, error: format(messages.tooLong, { max, length: value.length }) });
  // Huge input is refused without being normalised, which could only halve its line breaks and drop a display name.
  if (typed.length > 2 * max + 500) return tooLong(typed);

  const value = normaliseValue(field, typed);
  if (isBlank(value) || value === field.none) {
    const unchosen = isStandard(field.name) ? messages.none : messages.unchosen;
    return required ? { error: format(options.length ? unchosen : messages.empty) } : {};
  }
  if (options.length) {
    const chosen = matchOptions(field, isMultiple ? value.split(';') : [value]);
    const choices = options.flatMap((option) => (option.hidden ? [] : option.value)).join(', ');
    return chosen ? { value: chosen } : { value, error: format(messages.notAChoice, { choices }) };
  }
  if (value.length > max) return tooLong(value);
  return control === 'email' && !isEmail(value) ? { value, error: messages.email } : { value };
}

const isText = (value: unknown) => typeof value === 'string';

/** Matches each name to an option, by value or label, and joins their values. Undefined if any name is unknown. */
function matchOptions({ options }: ResolvedField, names: string[]): string | undefined {
  const found = names.map((name) => {
    const matches = (text: string) => text.toLowerCase() === name.trim().toLowerCase();
    return options.find(({ value }) => matches(value)) ?? options.find(({ label }) => matches(label));
  });
  if (found.includes(undefined)) return;
  return options.flatMap((option) => (found.includes(option) ? option.value : [])).join(choiceSeparator);
}

function normaliseValue({ control }: ResolvedField, typed: string): string {
  // A lone surrogate or a NUL cannot be stored as text.
  const text = typed.replace(/\p{Cs}/gu, '\uFFFD').replaceAll('\0', '');
  // A browser counts a line break as one character but posts it as two.
  if (control === 'textarea') return text.replace(/\r\n?/g, '\n').trim();
  const line = text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
  return control === 'email' ? normaliseEmail(line) : line;
}

const isBlank = (text: string) => !/[^\s\p{Cf}]/u.test(text);

function checkResume({ required }: ResolvedField, messages: ErrorMessages, file?: ChosenFile): CheckedField {
  if (!file?.name) return required ? { error: messages.noFile } : {};
  const name = file.name.toLowerCase();
  if (!resumeExtensions.some((extension) => name.endsWith(extension))) return { error: messages.resumeType };
  if (file.size === 0) return { error: messages.resumeEmpty };
  return file.size > resumeMaxBytes ? { error: messages.resumeTooLarge } : {};
}
