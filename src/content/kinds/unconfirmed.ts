import { z } from 'zod';
import { group, list } from '../fields';
import { yamlFile } from '../kind';

// As code, these are left alone by find and replace, so they still say what came with the site once that has changed.
const entry = z.string('must be text').trim().min(1, 'is empty').meta({ title: 'Entry', control: 'code' });
const entries = (title: string) => list(title, entry, { min: 0, max: 1000 }).default([]);

const schema = group(
  'Not yet confirmed',
  {
    company: entries('Name, logo and offices'),
    products: entries('Product names'),
    claims: entries('Claims, each with the figure that it came with'),
    articles: entries('Articles, by title'),
  },
  'What came with the site. The launch check names each until it is changed, or taken off here by “This is ours”.',
);

export type Unconfirmed = z.output<typeof schema>;
export const unconfirmedLists = schema.keyof().options;

export const unconfirmed = {
  ...yamlFile('Not yet confirmed', 'unconfirmed.yaml', schema),
  help: 'What came with the site, and nobody has said is yours',
};
