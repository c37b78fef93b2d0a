import { group } from '../fields';
import { yamlFile } from '../kind';
import { actions, introFields } from '../parts';

const label = 'Call to action after articles';

export const articleEnding = {
  ...yamlFile(label, 'article-ending.yaml', group(label, { ...introFields, actions })),
  help: 'Ends every article that has no call to action of its own',
};
