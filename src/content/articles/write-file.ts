import type { Data } from '../data';
import { writeYaml } from '../write-yaml';
import type { RichNode } from '../rich-text/schema';
import { writeBlocks } from './write-blocks';

/** Writes an article as MDX that `readArticleFile` reads back unchanged, if its body is normalised. */
export const writeArticleFile = ({ body = [], ...fields }: Data): string =>
  `---\n${writeYaml(fields)}---\n\n${writeBlocks(body as RichNode[])}\n`;
