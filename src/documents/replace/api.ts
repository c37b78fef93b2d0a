import { z } from 'zod';
import { byId, shortText } from '../../desk/inputs';
import { authorNames } from '../editor';
import { editorGet, editorPost, publishedQueries } from '../editor-procedure';
import { listReplacements } from '../queries/replacements';
import { findPlaces, maxPlaces } from './find';
import { replace, undo } from './publish';
import { showFound } from './show';

const oneLine = shortText.pipe(z.string().regex(/^\P{Cc}*$/u, 'use one line of text'));
/** A query string has no booleans. */
const option = z.union([z.boolean(), z.stringbool()]).default(false);

const search = z.object({
  text: oneLine.refine((text) => text !== '', 'give the words to find'),
  matchCase: option,
  wholeWord: option,
  inLinks: option,
});

const changes = [...publishedQueries, '/editor/replace/places', '/editor/replace/recent', '/editor/launch'] as const;

export const replaceApi = {
  places: editorGet('replace/places')
    .input(search.extend({ page: z.coerce.number<number>().int().min(1).default(1), onlyCautions: option }))
    .handler(async ({ context, input: { page, onlyCautions, ...wanted } }) =>
      showFound(await findPlaces(context.editor, wanted), page, onlyCautions),
    ),

  /** For the desk's other searches, which lead here if there is anything to see. */
  count: editorGet('replace/count')
    .input(search)
    .handler(async ({ context, input }) => {
      const { places, isTooMany } = await findPlaces(context.editor, input);
      return { places: isTooMany ? 0 : places.length, documents: new Set(places.map(({ file }) => file)).size };
    }),

  publish: editorPost('replace', changes)
    .input(z.object({ search, replacement: oneLine, version: shortText, leftOut: z.array(z.string()).max(maxPlaces) }))
    .handler(({ context: { editor, person }, input }) => replace(editor, person, input)),

  recent: editorGet('replace/recent').handler(async ({ context: { editor, store } }) => {
    const [rows, nameOf] = [await listReplacements(store.content), await authorNames(editor)];
    const stampOf = ({ author, created_at }: (typeof rows)[number]) => ({ by: nameOf(author), at: created_at });
    return rows.flatMap((row) => {
      const { id, found, replacement, places, documents, undoes } = row;
      const undoing = rows.find((other) => other.undoes === id);
      // A step with no words to find hid the samples, and the launch check lists it.
      return undoes || !found
        ? []
        : { id, found, replacement, places, documents, ...stampOf(row), undone: undoing && stampOf(undoing) };
    });
  }),

  undo: editorPost('replace/undo', changes)
    .input(byId)
    .handler(({ context: { editor, person }, input }) => undo(editor, person, input.id)),
};
