import { Document, visit } from 'yaml';
import { commentsKey, type Data, withoutComments } from './data';
import { addComments } from './yaml/comments';

/** Writes data as YAML that `readYamlFile` reads back unchanged. */
export function writeYaml(data: Data): string {
  const document = new Document(withoutComments(data), { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(key, node) {
      // In double quotes, a tab or newline would be a backslash escape, which our reader could take for a Windows path.
      if (key !== 'key' && /[\t\n]/.test(`${node.value}`)) node.type = 'BLOCK_LITERAL';
    },
  });
  addComments(document, Object(data[commentsKey]));
  return document.toString({ lineWidth: 0 });
}
