import { textOf } from '../desk/inputs';
import { byFile, documentQueries, draftPost, seenDraft } from './editor-procedure';
import { askToPublish, closeRequest } from './requests';

const note = textOf(1000).transform((text) => text.trim());

/** A writer's request that someone publish a draft. */
export const requestsApi = {
  ask: draftPost('ask', documentQueries)
    .input(seenDraft.extend({ note: note.default('') }))
    .handler(async ({ context: { editor, person, connections }, input }) => ({
      ...(await askToPublish(editor, person, input)),
      mailed: Boolean(connections.mail()),
    })),

  close: draftPost('ask/close', documentQueries)
    .input(byFile)
    .handler(({ context: { editor, person }, input }) => closeRequest(editor, person, input.file)),
};
