import { each, type Old } from '../old-modules';

export const night = { background: 'night' };
export const tint = { background: 'tint' };

export const picture = (type: string, drawing: Old) => ({ type, ...drawing });

export const ids = (claims: Old) => claims && each(claims, ({ claim }) => claim);

/** Rows that were a claim with more fields spread over it. */
export const figures = (rows: Old) => each(rows, ({ value, label, ...row }) => row);

export const callToAction = (pitch: Old) => ({ type: 'call-to-action', ...pitch });

/** Most sections were an intro and, at times, a link. */
export const block = (type: string, { intro, link }: Old, fields: object) => ({ type, ...intro, link, ...fields });

export const table = ({ caption, columns, rows }: Old) => ({
  caption,
  columns,
  rows: each(rows, ([name, ...values]) => ({ name, values })),
});

const marks: Record<string, string> = { true: 'Yes', false: 'No', limited: 'Limited' };

export const comparison = (section: Old, look: object) =>
  block('comparison', section, {
    ...section.table,
    rows: each(section.table.rows, ({ name, values }) => ({
      name,
      values: each(values, (value) => marks[value] ?? value),
    })),
    ...look,
  });

export const noted = (items: Old, key: string) => each(items, ({ [key]: note, ...item }) => ({ ...item, note }));
