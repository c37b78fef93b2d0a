import { z } from 'zod';
import { placeholdersIn, undoubleBraces } from '../lib/placeholders';

// Every document's schema is built from these field types. Each takes the label that the editor shows, and names the
// control that edits it.

export type Control =
  'line' | 'paragraph' | 'link' | 'form' | 'claim' | 'date' | 'code' | 'picture' | 'picture-file' | 'file' | 'colour';

interface TextOptions {
  help?: string;
  max?: number;
  /** Placeholders that the site fills in as it shows the text, such as `count`. */
  slots?: string[];
  /** Set for text that visitors do not read, or that is the same in every language. */
  untranslated?: boolean;
}

const fieldMeta = (title: string, control: Control, help?: string) => ({ title, control, description: help });

const nonEmptyText = () =>
  z
    .string({ error: ({ input }) => (input == null ? 'is missing' : 'must be text') })
    .trim()
    .min(1, 'is empty');

function wording({ max = 5000, slots = [] }: TextOptions) {
  return nonEmptyText()
    .max(max, `is longer than ${max} characters`)
    .superRefine((value, context) => {
      for (const key of placeholdersIn(value).filter((key) => !slots.includes(key)))
        context.addIssue(
          /^((first|last|full)_?name|fname|email|company)$/i.test(key)
            ? `{${key}} is not a placeholder. What a visitor typed is never put into a text, so leave it out`
            : `{${key}} is not a placeholder. Check its spelling, or write {{${key}}} to show the braces`,
        );
    })
    .overwrite(undoubleBraces);
}

export const line = (title: string, options: TextOptions = {}) =>
  wording(options).meta({ ...fieldMeta(title, 'line', options.help), untranslated: options.untranslated });

export const paragraph = (title: string, options: TextOptions = {}) =>
  wording(options).meta({ ...fieldMeta(title, 'paragraph', options.help), untranslated: options.untranslated });

/** A name that visitors never read, such as an anchor or a pattern's seed. It is not translated. */
export const code = (title: string, help?: string) =>
  nonEmptyText()
    .regex(/^[\p{L}\p{M}\p{N}_-]+$/u, 'may hold only letters, digits and hyphens')
    .meta(fieldMeta(title, 'code', help));

/** A reference to an entry of another list, such as `lanes`. The editor offers the entries, and follows a rename. */
export const nameFrom = (list: string, title: string) => line(title).meta({ among: list });

export const isSafeLink = (href: string) => /^(https?:\/\/[^\s/]|mailto:|tel:|\/(?![/\\\s])|#)/i.test(href);

export const link = (title: string, help?: string) =>
  nonEmptyText()
    .refine(isSafeLink, 'must begin with / for a page of this site, or with https://, mailto:, tel: or #')
    .meta(fieldMeta(title, 'link', help));

export const formId = (title: string, help?: string) => nonEmptyText().meta(fieldMeta(title, 'form', help));

export const claimId = (title: string, help?: string) => nonEmptyText().meta(fieldMeta(title, 'claim', help));

export const date = (title: string, help?: string) =>
  z.iso.date('must be a date written as year-month-day, such as 2025-08-22').meta(fieldMeta(title, 'date', help));

export const flag = (title: string, help?: string) =>
  z.boolean('must be true or false').optional().meta({ title, description: help });

export const number = (
  title: string,
  { min = 0, max = 1e12, help }: { min?: number; max?: number; help?: string } = {},
) =>
  z
    .number({ error: ({ input }) => (input == null ? 'is missing' : 'must be a plain number, such as 95 or 2.5') })
    .min(min, `must be at least ${min}`)
    .max(max, `must be at most ${max}`)
    .meta({ title, description: help });

/** A field with fixed values. `labels` maps each value to the text that the editor shows. */
export function choice<const Value extends string>(title: string, labels: Record<Value, string>, help?: string) {
  const values = Object.keys(labels) as Value[];
  return z.enum(values, `must be one of: ${values.join(', ')}`).meta({ title, labels, description: help });
}

/** Give `min` and `max` wherever more or fewer would spoil the layout. */
export const list = <Item extends z.ZodType>(title: string, item: Item, { min = 1, max = 100 } = {}) =>
  z
    .array(item, { error: ({ input }) => (input == null ? 'is missing' : 'must be a list, with - before each entry') })
    .min(min, `needs at least ${min}`)
    .max(max, `has room for ${max} at most`)
    .meta({ title });

export const group = <Shape extends z.ZodRawShape>(title: string, shape: Shape, help?: string) =>
  z
    .strictObject(shape, {
      error: (issue) => {
        const known = Object.keys(shape).join(', ');
        if (issue.code === 'unrecognized_keys') return `has no field "${issue.keys[0]}". Its fields are: ${known}`;
        return issue.input == null ? 'is missing' : `must hold these fields, each on its own line: ${known}`;
      },
    })
    .meta({ title, description: help });
