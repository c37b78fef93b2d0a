import type { z } from 'zod';
import { addDays, startOfDay } from '../../lib/time-zones';
import { moment } from '../articles/dates';
import type { Data } from '../data';
import { group, line, link } from '../fields';
import { type ReadContext, yamlFile } from '../kind';
import { validate } from '../validate';

const schema = group('Announcement bar', {
  text: line('Text', { max: 200, help: 'One short sentence. Without it there is no bar.' }).optional(),
  href: link('Leads to').optional(),
  until: moment('Last day', 'The bar goes by itself at the end of that day.').optional(),
});

/** `original` is the same in every language, so a visitor who dismisses the bar in one has dismissed it in all. */
export type Announcement = z.output<typeof schema> & { original?: string };

export const announcement = {
  ...yamlFile('Announcement bar', 'announcement.yaml', schema),
  help: 'A banner above every page, for news or an event',
  read(data: Data, context: ReadContext): Announcement | undefined {
    const bar = validate(data, schema, context);
    return bar && (bar.text ? { ...bar, original: [bar.text, bar.href, bar.until].join('\n') } : {});
  },
};

/** The time from which the bar is gone, or NaN if it has no end. A day ends in the company's `zone`. */
export const endOf = ({ until = '' }: Announcement, zone: string) =>
  Date.parse(until && !until.includes('T') ? startOfDay(addDays(until, 1), zone) : until);

/** Always the same object, so that pages are not rendered again for it. */
const none: Announcement = {};

export const announcementAt = (time: number, bar: Announcement, zone: string) =>
  endOf(bar, zone) <= time ? none : bar;
