import type { z } from 'zod';
import { group } from '../../content/fields';
import { defineBlock } from '../block';
import { emptyPicture, FramedPicture, framedPictureFields } from '../ui/framed-picture';

const schema = group('Screenshot or photo', framedPictureFields);

function LibraryPicture(props: z.output<typeof schema>) {
  return <FramedPicture {...props} sizes="(min-width: 1024px) 960px, 100vw" />;
}

export const libraryPicture = defineBlock({
  type: 'image',
  label: 'Screenshot or photo',
  help: 'A picture of your own, from the media library.',
  schema,
  Component: LibraryPicture,
  sample: { image: emptyPicture },
});
