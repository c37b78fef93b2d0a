import { z } from 'zod';
import { ContentError, describeFault, type Fault } from '../content/fault';
import { httpError } from '../desk/procedure';
import { counted } from '../lib/wording';
import { withDates } from '../publishing/article-dates';
import { withPins } from '../publishing/pins';
import type { Published } from '../publishing/published';
import { jobFor, publishEdits } from '../publishing/publishing';
import { isMedia } from '../render/snapshot';
import { recordEdit } from '../team/queries/audit';
import { adminFaults } from './admin-only';
import { authorIdOf, type Editor, type Person, publishedNow } from './editor';
import { publicPost, publishedQueries } from './editor-procedure';
import { serveNow } from './plan';

const maxFiles = 2000;

const refusal = (faults: Fault[]) =>
  httpError(400, faults.map((fault) => describeFault(fault)).join('\n'), {
    faults: faults.map(({ file, line, field, message }) => ({ file, line, field, message })),
  });

/** Publishes files as `content import` does, all or none, and returns the documents that changed. */
async function importTexts(editor: Editor, person: Person, texts: Record<string, string>): Promise<string[]> {
  const { installation, store, timeZone } = editor;
  const media = Object.keys(texts).filter(isMedia);
  if (media.length)
    throw refusal(
      media.map((file) => ({ file, message: 'is not text. Add it under Media, or with "content import"' })),
    );

  const job = jobFor((await publishedNow(editor)).sources, {}, installation);
  const { sources: given, faults } = await installation.renderer.readTexts(job, texts);
  if (faults.length) throw refusal(faults);

  async function editsTo({ sources }: Published) {
    const edits = withPins(withDates(given, sources, timeZone), sources);
    const refused = person.isAdmin ? [] : await adminFaults(editor, sources, edits);
    if (refused.length) throw new ContentError(refused);
    return edits;
  }
  const files = await publishEdits(installation, store, authorIdOf(person), editsTo, (trx, { length }) =>
    recordEdit(store, trx, person, 'published', counted(length, 'file')),
  ).catch(async (error) => {
    if (!(error instanceof ContentError)) throw error;
    throw refusal((await installation.renderer.readTexts(job, texts, error.faults)).faults);
  });
  await serveNow(editor);
  return files;
}

export const contentApi = {
  publish: publicPost('/content', 'Check and publish documents from their files, all or none', publishedQueries)
    .input(
      z.object({
        files: z
          .record(z.string().max(200), z.string())
          .refine((files) => Object.keys(files).length > 0, 'holds no documents')
          .refine((files) => Object.keys(files).length <= maxFiles, `holds more than ${maxFiles} documents`)
          .describe('The text of each file, by its path in an export'),
      }),
    )
    .output(z.object({ published: z.array(z.string()).describe('The documents that differed from those on the site') }))
    .handler(async ({ context: { editor, person }, input }) => ({
      published: await importTexts(editor, person, input.files),
    })),
};
