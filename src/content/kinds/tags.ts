import { group, line, list } from '../fields';
import { yamlFile } from '../kind';

const schema = group('Tags', {
  tags: list('Tags, in the order of the filter', line('Tag', { max: 40 })).refine(
    (tags) => new Set(tags).size === tags.length,
    'names a tag twice',
  ),
});

export const tags = {
  ...yamlFile('Tags', 'tags.yaml', schema),
  help: 'What articles are filed under',
};
