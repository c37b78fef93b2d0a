import { z } from 'zod';
import { readColour } from '../colour';
import { group } from '../fields';
import { yamlFile } from '../kind';
import { pictureFile } from '../media';

const colour = z
  .string('must be a colour, such as "#0b5fff"')
  .max(40, { error: 'must be a colour, such as #0b5fff', abort: true })
  .refine(readColour, 'must be a colour, such as #0b5fff or rgb(11, 95, 255)')
  .overwrite((typed) => readColour(typed) ?? typed)
  .meta({ title: 'Brand colour', control: 'colour', description: 'Every other colour is made from it.' });

const schema = group('Brand', {
  colour: colour.optional(),
  logo: pictureFile(
    'Logo',
    'With the name in it, in colours for a dark ground. It heads every page and share image. An SVG is sharpest.',
  ).optional(),
  icon: pictureFile(
    'Icon',
    "A square mark for the browser's tab. Without a logo, it also stands beside the name.",
  ).optional(),
});

export type Brand = z.output<typeof schema>;

export const brand = {
  ...yamlFile('Brand', 'brand.yaml', schema),
  help: 'The colour and the logo',
};
