import { withShortClaims } from '../../content/articles/fill-in';
import type { Data } from '../../content/data';
import { kindOf } from '../../content/read-content';
import { groupBy } from '../../lib/group-by';
import { fill, type Placeholders, placeholdersIn } from '../../lib/placeholders';
import { hashOf } from '../../render/file-cache';
import { type Range, rangesOf, replaceRanges, textOf } from './inline';
import { mapPassages, type Passage, passagesIn } from './passages';
import { patternFor } from './pattern';

export interface Search {
  text: string;
  matchCase: boolean;
  wholeWord: boolean;
  /** Looks in the addresses of links, and not in words. */
  inLinks: boolean;
}

export interface Match extends Range, Pick<Passage, 'field' | 'part'> {
  /**
   * Made from the text around it and not from its position, so it is the same in a draft and after other edits.
   * Matches that must change together share one.
   */
  id: string;
  /** The number of its passage in the document, and that passage's text. */
  passage: number;
  text: string;
  /** Why it is left out unless someone ticks it. */
  caution?: string;
}

const isTag = (file: string, { meta }: Passage) => meta.of === 'tags' || file === 'tags.yaml';

/** Names that other fields refer to, and those fields, get the same group. */
function groupOf(file: string, passage: Passage, namedLists: Set<unknown>): string | undefined {
  const { field, meta } = passage;
  if (isTag(file, passage)) return 'tags';
  if (field.at(-1) === 'role' && ['leaders', 'biographies'].includes(`${field.at(-3)}`)) return 'roles';
  if (meta.among || namedLists.has(field.at(-2) ?? '')) return `names in ${file}`;
}

const inCode = 'Code, which readers may copy and run.';
const address = /\w:\/\/|\w@\w|^\W*(www\.|\/\w)|[a-z\d]\.(com|in|org|net|io|ai|example)\b/i;

function cautionOf(file: string, passage: Passage, text: string, { start, end }: Range): string | undefined {
  const { field, meta, part, isLink } = passage;
  if (file === 'vendor.yaml' && field[0] === 'name')
    return 'Changes the name on every page. Pages with it in their address move, and get redirects.';
  if (isTag(file, passage)) return 'Renames the tag wherever it is used, and so changes the address of its list.';
  const word = text.slice(text.lastIndexOf(' ', start) + 1, `${text} `.indexOf(' ', end));
  if (!isLink && !word.includes(' ') && address.test(word)) return 'Part of a web or mail address.';
  if (meta.untranslated || (file === 'sales-forms.yaml' && field.includes('choices')))
    return 'Leads, your CRM or other programs may rely on this exact text.';
  if (part?.name === 'Code') return inCode;
}

/**
 * What each document reads as, so that a search walks only those that hold a match. Its latest matches are kept too,
 * because turning a page and publishing ask for them again.
 */
const known = new WeakMap<Data, { context: string; text: string; search: string; matches: Match[] }>();

/** Finds and replaces one search, in one document at a time. */
export function createMatcher(search: Search, sitePlaceholders: Placeholders) {
  const pattern = patternFor(fill(search.text, sitePlaceholders), search);
  const [typedKeys, version] = [placeholdersIn(search.text), hashOf(JSON.stringify(sitePlaceholders))];
  const articlePlaceholders = withShortClaims(sitePlaceholders);
  const placeholdersFor = (file: string) => (kindOf(file) === 'articles' ? articlePlaceholders : sitePlaceholders);

  const searchKey = JSON.stringify(search);

  function matchesIn(file: string, data: Data): Match[] {
    const [last, context] = [known.get(data), `${version} ${file}`];
    if (last?.context === context && last.search === searchKey) return last.matches;
    if (last?.context === context && last.text.search(pattern) < 0) return [];
    const passages = passagesIn(file, data);
    const texts = passages.map(({ nodes }) => textOf(nodes, placeholdersFor(file)));
    const matches = matchesAmong(file, passages, texts);
    known.set(data, { context, text: texts.join('\n'), search: searchKey, matches });
    return matches;
  }

  /** Words that only a placeholder gives are found once, where it is set. Typing its key in braces finds its uses. */
  const splits = ({ start, end }: Range, placeholder: Range & { key?: string }) =>
    start < placeholder.end &&
    end > placeholder.start &&
    (start > placeholder.start ||
      end < placeholder.end ||
      (end - start === placeholder.end - placeholder.start && !typedKeys.includes(`${placeholder.key}`)));

  function matchesAmong(file: string, passages: Passage[], texts: string[]): Match[] {
    const namedLists = new Set(passages.map(({ meta }) => meta.among));
    const repeats = new Map<string, number>();
    return passages.flatMap((passage, index) => {
      const { nodes, field, part, isLink } = passage;
      const text = `${texts[index]}`;
      if (isLink !== search.inLinks || text.search(pattern) < 0) return [];
      const found = [...text.matchAll(pattern)].map(({ index, 0: { length } }) => ({
        start: index,
        end: index + length,
      }));
      const name = `${file} ${field.filter((key) => typeof key === 'string')} ${text}`;
      repeats.set(name, (repeats.get(name) ?? 0) + 1);
      const group = groupOf(file, passage, namedLists);
      const hash = hashOf(group ? `${group} ${text}` : `${repeats.get(name)} ${name}`).slice(0, 10);
      const ranges = rangesOf(nodes, placeholdersFor(file));
      const [filled, code] = [ranges.filter(({ key }) => key), ranges.filter(({ isCode }) => isCode)];
      return found.flatMap((range) => {
        if (filled.some((placeholder) => splits(range, placeholder))) return [];
        const isCode = code.some(({ start, end }) => start < range.end && end > range.start);
        const caution = isCode ? inCode : cautionOf(file, passage, text, range);
        return { ...range, id: `${hash}.${range.start}`, passage: index, text, field, part, caution };
      });
    });
  }

  /** Replaces some of the matches that `matchesIn` gave for this data. */
  function replaceIn(file: string, data: Data, matches: Match[], replacement: string): Data {
    const [byPassage, placeholders] = [groupBy(matches, ({ passage }) => passage), placeholdersFor(file)];
    let index = 0;
    return mapPassages(file, data, ({ nodes, isLiteral }) => {
      const ranges = byPassage.get(index++);
      if (!ranges) return;
      if (isLiteral) return replaceRanges(nodes, ranges, fill(replacement, placeholders), {});
      return replaceRanges(nodes, ranges, replacement, placeholders);
    });
  }

  return { matchesIn, replaceIn };
}
