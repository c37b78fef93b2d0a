import { expect, test } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { asData } from '../../../test/support/data';
import { followEnglish } from './follow';

const pageOf = (name) => ({
  blocks: [{ type: 'hero', text: asData('articles/x.mdx', articleSource(`Meet [${name}](/x)`)).body }],
});
const entryOf = (name) => ({ original: `Meet [${name}](/x)`, text: `[${name}](/x) से मिलिए` });

test.for([
  ['changes with it', 'Quux', entryOf('Quux')],
  ['stays if that is left out', 'Zor', { ...entryOf('Quux'), original: entryOf('Zor').original }],
])('the English side of a formatted paragraph’s translation %s', async ([, name, expected]) => {
  const table = {
    file: 'translations/hi-x.yaml',
    data: { texts: [entryOf('Zor')] },
    after: { texts: [entryOf('Quux')] },
  };
  await followEnglish([{ file: 'pages/x.yaml', data: pageOf('Zor'), after: pageOf(name) }, table]);
  expect(table.after.texts).toEqual([expected]);
});
