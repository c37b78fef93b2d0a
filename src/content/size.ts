import { type Data, listIn } from './data';
import { limits } from './limits';
import { limitFault } from './rich-text/limit-fault';
import type { RichNode } from './rich-text/schema';

const count = (number: number) => number.toLocaleString('en');

/** Why a document is too large to take, if it is. The desk asks before it saves, and the commands as they read a file. */
export function sizeFault(file: string, data: Data): string | undefined {
  const { body, ...fields } = data;
  const isArticle = file.startsWith('articles/');
  const isRedirects = file === 'redirects.csv';
  if (isRedirects && listIn(data, 'rows').length > limits.redirects)
    return `has more than ${count(limits.redirects)} redirects. One with a * can stand for a whole section`;

  let characters = 0;
  let level: unknown[] = [isArticle ? fields : data];
  for (let depth = 0; level.length; depth++) {
    if (depth > limits.fieldNesting) return 'has too many lists and fields inside one another. Take some levels out';
    for (const value of level) characters += typeof value === 'string' ? value.length : 1;
    level = level.flatMap((value) => (typeof value === 'object' && value ? Object.values(value) : []));
  }
  const most = isRedirects ? limits.redirectCharacters : limits.characters;
  if (characters > most) return `is longer than ${count(most)} characters. Shorten it, or split it in two`;
  return isArticle ? limitFault(listIn(data, 'body') as RichNode[]) : undefined;
}
