import type { Data } from '../content/data';
import { withDates } from '../publishing/article-dates';
import { withPins } from '../publishing/pins';
import type { Published } from '../publishing/published';
import { withMedia } from '../publishing/published';
import { jobFor } from '../publishing/publishing';
import type { Changes } from '../render/snapshot';
import type { Editor } from './editor';
import { withMoves } from './moves';

function checkInBackground({ installation, store }: Editor, published: Published, edits: () => Changes): void {
  // Any error is left for Publish to meet and to report.
  setImmediate(async () => {
    try {
      const job = jobFor(published.sources, withMedia(edits(), published), installation, store);
      await installation.renderer.check({ ...job, inBackground: true });
    } catch {}
  });
}

/** Renders and checks a draft as it is saved, so that Publish and its preview find the work done. */
export const checkEarly = (editor: Editor, published: Published, file: string, data: Data) =>
  checkInBackground(
    editor,
    published,
    () =>
      withMoves(
        published.sources,
        withPins(withDates({ [file]: data }, published.sources, editor.timeZone), published.sources),
      ).edits,
  );

/** Has the renderer ready for as long as someone has a document open. */
export function keepRendererWarm(editor: Editor, published: Published): void {
  if (!editor.installation.renderer.keepWarm()) checkInBackground(editor, published, () => ({}));
}
