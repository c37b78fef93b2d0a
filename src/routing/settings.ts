import { z } from 'zod';
import { shortText } from '../desk/inputs';
import { readDeskState } from '../store/desk-state';
import { emailKey } from '../store/keys';
import type { Db } from '../store/schema';
import { countryNames } from './countries';
import { maxRules } from './limits';

/** Takes domains as people paste them: `@bank.in`, `*.gov.in`, `https://www.bank.in/` or a whole address. */
const domains = shortText
  .transform((list) => list.match(/[^\s,;]+/g) ?? [])
  .transform((list) => list.map((each) => emailKey(each.replace(/^(\w+:\/\/)?(.*@|\*?\.|www\.)?|\/.*/gi, ''))))
  .refine(
    (list) => list.length > 0 && list.every((domain) => /^[a-z\d-]+(\.[a-z\d-]+)*$/.test(domain)),
    'write mail domains, such as bank.example, with commas between them',
  )
  .transform((list) => list.join(', '));

const owner = shortText;
const rule = z.discriminatedUnion('by', [
  z.object({ by: z.literal('form'), value: shortText.refine(Boolean, 'choose a form'), owner }),
  z.object({
    by: z.literal('country'),
    value: z.string().refine((code) => countryNames().has(code), 'choose a country'),
    owner,
  }),
  z.object({ by: z.literal('domain'), value: domains, owner }),
]);

const time = z.iso.time({ precision: -1, error: 'write a time, such as 09:30' });

export const routingSettings = z.object({
  assigns: z.boolean(),
  rules: z.array(rule).max(maxRules),
  reminds: z.boolean(),
  /** Sunday is day 0. Hours that end before they begin run into the next day. */
  hours: z.object({ days: z.array(z.int().min(0).max(6)).min(1, 'choose a working day').max(7), from: time, to: time }),
});

export type RoutingSettings = z.output<typeof routingSettings>;

const defaults: RoutingSettings = {
  assigns: true,
  rules: [],
  reminds: true,
  hours: { days: [1, 2, 3, 4, 5], from: '09:00', to: '18:00' },
};

export const parseRouting = (saved?: string | null): RoutingSettings => (saved ? JSON.parse(saved) : defaults);

export const readRouting = async (db: Db) => parseRouting(await readDeskState(db, 'routing'));
