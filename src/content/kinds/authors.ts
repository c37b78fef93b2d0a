import type { z } from 'zod';
import { group, line } from '../fields';
import { yamlFolder } from '../kind';
import { pictureFile } from '../media';

const schema = group('Author', {
  name: line('Name', { max: 100 }),
  role: line('Role', { max: 100 }).optional(),
  photo: pictureFile('Photo').optional(),
});

export type Author = z.output<typeof schema>;

export const authors = {
  ...yamlFolder('Authors', 'authors', schema),
  help: 'An author of articles',
  one: 'author',
};
