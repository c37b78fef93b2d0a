import { group, line } from '../fields';

/** A text that holds a number, in its singular and its plural. */
export const counted = (title: string) =>
  group(title, {
    one: line('For one', { slots: ['count'] }),
    other: line('For any other number', { slots: ['count'] }),
  });
