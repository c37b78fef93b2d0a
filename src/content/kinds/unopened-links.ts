import { group, link, list } from '../fields';
import { yamlFile } from '../kind';

// These links always lead to other sites, so the editor shows a plain text box instead of the page picker.
const address = link('Address').meta({ control: 'line', untranslated: true });

const schema = group(
  'Unopened links',
  { links: list('Links', address, { min: 0, max: 1000 }) },
  'Sources that were read only in a copy or a report. Open each, see that it says what we cite it for, and remove it here.',
);

export const unopenedLinks = {
  ...yamlFile('Unopened links', 'unopened-links.yaml', schema),
  help: 'Cited links that someone should still open',
};
