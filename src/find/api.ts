import { get } from '../desk/procedure';
import { editorOf } from '../documents/editor';
import { readWorkspace } from '../documents/workspace';
import { placesIn } from './places';

/** Ctrl+K finds people through the lists' own procedures, and so sees only what those let the person see. */
export const findApi = {
  places: get('/find/places', 'edit').handler(async ({ context }) => {
    const editor = editorOf(context);
    return editor ? placesIn(await readWorkspace(editor)) : [];
  }),
};
