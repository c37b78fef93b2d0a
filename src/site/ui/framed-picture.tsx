import type { z } from 'zod';
import { flag, line } from '../../content/fields';
import { picture } from '../../content/media';
import { useSite } from '../context';
import { Picture } from './picture';
import { sourceOf } from './picture-sizes';

export const framedPictureFields = {
  image: picture('Picture'),
  caption: line('Caption').optional(),
  plain: flag('No frame', 'For a picture with a transparent background.'),
};

export const emptyPicture = { src: '', alt: '' };

type FramedPictureProps = z.output<z.ZodObject<typeof framedPictureFields>> & { sizes: string };

/** A screenshot or photo with its caption. It fills its column, unless that would upscale it or make it too tall. */
export function FramedPicture({ image = emptyPicture, caption, plain, sizes }: FramedPictureProps) {
  const { id, width = 0, height = 0 } = sourceOf(useSite().assets, image.src);
  // Limit the height of square and portrait pictures. A very long one, such as an infographic, is meant to scroll.
  const maxHeight = height > width * 0.8 && height < width * 2.5 ? 720 : Infinity;
  const maxWidth = Math.round(Math.min(id ? width : Infinity, (maxHeight * width) / height));
  return (
    <figure className="mx-auto w-full min-w-0" style={Number.isFinite(maxWidth) ? { maxWidth } : undefined}>
      <Picture {...image} sizes={sizes} className={`w-full ${plain ? '' : 'rounded-card border border-line'}`} />
      {caption && <figcaption className="mt-3 text-sm text-muted">{caption}</figcaption>}
    </figure>
  );
}
