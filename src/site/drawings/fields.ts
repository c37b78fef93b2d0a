import type { z } from 'zod';
import { group, line, list, number } from '../../content/fields';
import { status } from '../../content/parts';

/** What `Illustration` shows round every drawing. */
export const frameFields = {
  title: line('Title'),
  detail: line('Beside the title').optional(),
  status: status.optional(),
  caption: line('Caption', { help: 'Says that it is an illustration, unless set.' }).optional(),
};

/** A title over one line of text. */
export const box = (title: string) => group(title, { title: line('Title'), text: line('Text') });

export const whole = (title: string, min: number, max: number) =>
  number(title, { min, max }).int('must be a whole number');

export const exactly = <Item extends z.ZodType>(count: number, title: string, item: Item) =>
  list(title, item, { min: count, max: count });

type Path = (string | number)[];

/** Refuses a field that names something which the drawing does not have. */
export function among(names: string[], name: string, path: Path, context: z.RefinementCtx) {
  if (!names.includes(name)) context.addIssue({ code: 'custom', path, message: `must be one of: ${names.join(', ')}` });
}

/** Refuses a row that does not fill its columns. */
export function sameLength(columns: string[], cells: unknown[], path: Path, context: z.RefinementCtx) {
  if (cells.length !== columns.length)
    context.addIssue({ code: 'custom', path, message: `needs one entry for each of: ${columns.join(', ')}` });
}
