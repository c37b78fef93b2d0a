import type { YAMLError } from 'yaml';

const indentation =
  'this line, or the one above it, is out of line. Fields that belong together begin in the same column, each as name: value';

/** Says what to do about a line that could not be parsed. */
export function explain({ code, message }: YAMLError, line: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'this line is indented with a tab. Use spaces';
  if (line.startsWith('```')) return 'remove the lines of ``` that came with the pasted text';
  if (code === 'MULTIPLE_DOCS') return 'a line of --- would end the document here. Remove it';
  if (code === 'RESOURCE_EXHAUSTION') return tooDeep;
  if (/^\s*(- )?[\w.-]+:[^\s/]/.test(line)) return "put a space after the colon that follows the field's name";
  if (/^\s*([•*–—]|-[^\s-])/.test(line)) return 'begin each entry of a list with a hyphen and a space';
  if (/flow|quote/i.test(message)) return 'a bracket or a quote here is not closed. Put text that holds one in quotes';
  return indentation;
}

export const tooDeep = 'has too many lists and fields inside one another. Take some levels out';
