import { group, link, list } from '../fields';
import { yamlFile } from '../kind';

// Always another site's, so it is typed and searched as text, with no list of our own pages to pick from.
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
