import type { Data } from '../data';
import type { RichNode } from '../rich-text/schema';
import { writeYaml } from '../write-yaml';
import { writeBlocks } from './write-blocks';

/** Writes an article as MDX that `readArticleFile` reads back unchanged, if its body is normalised. */
export const writeArticleFile = ({ body = [], ...fields }: Data): string =>
  `---\n${writeYaml(fields)}---\n\n${writeBlocks(body as RichNode[])}\n`;
