import { decodeAddress } from '../../content/addresses';
import { contentsOf } from '../../content/articles/anchors';
import { withShortClaims } from '../../content/articles/fill-in';
import { type Data, isData, listIn, textIn } from '../../content/data';
import { isWording } from '../../content/map-texts';
import { kindOf } from '../../content/read-content';
import { inlineOf } from '../../content/rich-text/running-text';
import type { RichNode } from '../../content/rich-text/schema';
import type { Placeholders } from '../../lib/placeholders';
import { ownLink, subjectOf, writtenAddress } from '../../publishing/addresses';
import { type Copy, inTurns } from './find';
import { stringOf } from './inline';
import { withoutMarkup } from './markup';
import { mapPassages, passagesIn } from './passages';

// What has to change along with the words, so that nothing that depends on them breaks.

/** A copy of a document and what it becomes. `after` is the very same object as `data` while nothing has changed. */
export interface Edited extends Copy {
  after: Data;
}

/** A choice is stored as its text unless it has a value, so a reworded one gets its old text as that. */
export function keepStoredValues(edited: Edited[]): void {
  const optionsIn = (form: Data) => listIn(form, 'fields').flatMap((field) => listIn(Object(field), 'options'));
  for (const { file, data, after } of edited) {
    if (kindOf(file) !== 'forms' || after === data) continue;
    const old = optionsIn(data).map((option) => textIn(Object(option), 'label'));
    for (const [at, option] of optionsIn(after).entries())
      if (isData(option) && textIn(option, 'label') !== old[at]) option.value ??= old[at];
  }
}

/** An article's headings get their anchors from their words, so the links to a reworded heading are changed too. */
export async function followHeadings(edited: Edited[], placeholders: Placeholders): Promise<void> {
  const known = withShortClaims(placeholders);
  const anchorsOf = (data: Data) => contentsOf(listIn(data, 'body') as RichNode[], known).map(({ id }) => id);
  const moved = new Map<string, string>();
  const articles = edited.filter(({ file, data, after }) => kindOf(file) === 'articles' && after !== data);
  // In reverse, so that what is live has the last word over a draft.
  for await (const { file, data, after } of inTurns(articles.toReversed())) {
    const [old, now] = [anchorsOf(data), anchorsOf(after)];
    for (const [at, anchor] of now.entries())
      if (old.length === now.length && anchor !== old[at]) moved.set(`${writtenAddress(file, {})}#${old[at]}`, anchor);
  }
  if (moved.size === 0) return;

  for await (const copy of inTurns(edited)) {
    let isChanged = false;
    const linked = mapPassages(copy.file, copy.after, ({ nodes, isLink }) => {
      const href = isLink ? stringOf(nodes) : '';
      const link = href.includes('#') && ownLink(href, placeholders);
      const anchor = link && moved.get((link.path || writtenAddress(copy.file, {})) + decodeAddress(link.hash));
      if (!anchor) return;
      isChanged = true;
      return inlineOf(href.replace(/#.*/s, `#${anchor}`));
    });
    if (isChanged) copy.after = linked;
  }
}

/** What each English text has become, in the whole site (under '') and in each document. */
async function rewordings(edited: Edited[]) {
  const became = new Map<string, Set<string>>();
  const translatable = edited.filter(({ file }) => !['articles', 'translations'].includes(`${kindOf(file)}`));
  for await (const { file, data, after } of inTurns(translatable)) {
    const wordingOf = (version: Data) =>
      passagesIn(file, version)
        .filter(({ meta, part, isLink }) => (part ? !isLink : isWording(meta)))
        .map(({ field, part, nodes }) => [JSON.stringify([field, part]), stringOf(nodes).trim()] as const);
    const now = new Map(wordingOf(after));
    for (const [place, text] of wordingOf(data))
      for (const key of [` ${text}`, `${file} ${text}`])
        became.set(key, (became.get(key) ?? new Set()).add(now.get(place) ?? text));
  }
  return became;
}

const wordsIn = (entry: Data, side: string) => withoutMarkup(textIn(entry, side) ?? '');

/**
 * A translation is looked up by its English text, so that side becomes whatever the English became. If the English
 * changed in some places and not in others, the entry is kept in both forms.
 */
export async function followEnglish(edited: Edited[]): Promise<void> {
  const became = await rewordings(edited);
  for await (const copy of inTurns(edited.filter(({ file }) => kindOf(file) === 'translations'))) {
    const { page } = subjectOf(copy.file);
    const [old, reworded] = [copy.data, copy.after].map((data) => listIn(data, 'texts').map(Object)) as [
      Data[],
      Data[],
    ];
    const entries = old.flatMap((entry, at) => {
      const now = reworded[at] ?? entry;
      const [was, is] = [wordsIn(entry, 'original'), wordsIn(now, 'original')];
      const forms = [...(became.get(`${page && `pages/${page}.yaml`} ${was}`) ?? [is])];
      return forms.map((form) => {
        const isNew = form !== was;
        if (!isNew && forms.length > 1) return { isNew, entry };
        if (form === is) return { isNew, entry: now };
        if (!isNew) return { isNew, entry: { ...now, original: entry.original } };
        return { isNew, entry: { original: form, text: wordsIn(now, 'text') } };
      });
    });
    // A text that had a translation already keeps that one.
    const taken = new Set(entries.flatMap(({ isNew, entry }) => (isNew ? [] : entry.original)));
    const texts = entries.flatMap(({ isNew, entry }) => (isNew && taken.has(entry.original) ? [] : entry));
    if (old.length) copy.after = { ...copy.after, texts };
  }
}
