import type { z } from 'zod';
import { group, line, list, number } from '../../content/fields';
import { status } from '../../content/parts';

/** The fields of the `Illustration` frame round a drawing. */
export const frameFields = {
  title: line('Title'),
  detail: line('Beside the title').optional(),
  status: status.optional(),
  caption: line('Caption', { help: 'Says that it is an illustration, unless set.' }).optional(),
};

/** A title over one line of text. */
export const titledText = (title: string) => group(title, { title: line('Title'), text: line('Text') });

export const wholeNumber = (title: string, min: number, max: number) =>
  number(title, { min, max }).int('must be a whole number');

export const listOfExactly = <Item extends z.ZodType>(count: number, title: string, item: Item) =>
  list(title, item, { min: count, max: count });

type Path = (string | number)[];

/** Reports a validation error if `name` is not one of `names`. */
export function checkOneOf(names: string[], name: string, path: Path, context: z.RefinementCtx) {
  if (!names.includes(name)) context.addIssue({ code: 'custom', path, message: `must be one of: ${names.join(', ')}` });
}

/** Reports a validation error unless a row has one cell for each column. */
export function checkRowLength(columns: string[], cells: unknown[], path: Path, context: z.RefinementCtx) {
  if (cells.length !== columns.length)
    context.addIssue({ code: 'custom', path, message: `needs one entry for each of: ${columns.join(', ')}` });
}
