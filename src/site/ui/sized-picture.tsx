import { type PictureSource, phoneWidth, sizedPath, widthsFor } from './picture-sizes';

export interface SizedPictureProps extends PictureSource {
  /** Empty only where the words beside it say the same. */
  alt: string;
  /** How wide it is shown, as the `sizes` attribute. */
  sizes: string;
  /** It is on the first screen. */
  eager?: boolean;
  className?: string;
}

/** A picture whose facts come as props, so that an island can show it. */
export function SizedPicture({ id, sizes, eager, alt, ...image }: SizedPictureProps) {
  const widths = id && image.width ? widthsFor(image.width) : [];
  const offer = (offered: number[]) => offered.map((width) => `${sizedPath(id ?? '', width)} ${width}w`).join(', ');
  const forPhones = widths.filter((width) => width <= phoneWidth);
  return (
    <picture className="contents">
      {forPhones.length < widths.length && (
        <source media="(max-width: 480px), (max-height: 480px)" srcSet={offer(forPhones)} sizes={sizes} hidden />
      )}
      <img
        {...image}
        {...(id && { srcSet: offer(widths), sizes })}
        alt={alt}
        loading={eager ? undefined : 'lazy'}
        decoding="async"
      />
    </picture>
  );
}
