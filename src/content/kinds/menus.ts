import type { z } from 'zod';
import { group, line, link, list, paragraph } from '../fields';
import { yamlFile } from '../kind';
import { formAction, linkAction } from '../parts';

const menu = group('Menu', {
  label: line('Menu text'),
  href: link('Leads to', 'The pages under this address mark the menu as current.'),
  links: list('Links', group('Link', { label: line('Link text'), href: link('Leads to'), text: line('Summary') }), {
    max: 8,
  }).optional(),
});
export type Menu = z.output<typeof menu>;

const schema = group('Menus and footer', {
  main: list('Main menu', menu, { max: 7 }),
  button: formAction,
  footer: group('Footer', {
    tagline: paragraph('Tagline'),
    columns: list('Columns', group('Column', { title: line('Title'), links: list('Links', linkAction) }), { max: 3 }),
    legal: list('Legal links', linkAction, { min: 0 }),
  }),
  places: group(
    'Fixed links',
    {
      privacy: link('Privacy policy'),
      trust: link('Certificates and security reports'),
      blog: link('Blog'),
      contact: link('Contact page'),
    },
    'Where forms, articles and badges send a visitor.',
  ),
});

export const menus = {
  ...yamlFile('Menus and footer', 'menus.yaml', schema),
  help: 'The main menu and the footer',
};
