import { type PictureSource, phoneWidth, sizedPath, widthsFor } from './picture-sizes';

export interface SizedPictureProps extends PictureSource {
  /** Leave empty only if the adjacent text says the same. */
  alt: string;
  /** The `sizes` attribute: how wide the picture is displayed. */
  sizes: string;
  /** Set for a picture above the fold, which should not load lazily. */
  eager?: boolean;
  className?: string;
}

/** Spaces and commas separate the addresses in a `srcset`. */
const srcSetOf = (address: string) => address.replace(/[\s,]/g, encodeURIComponent);

/** A responsive picture. It takes its id and dimensions as props, not from context, so that an island can use it. */
export function SizedPicture({ id, animated, sizes, eager, alt, ...image }: SizedPictureProps) {
  const widths = id && image.width ? widthsFor(image.width) : [];
  const srcSetFor = (choices: number[]) => choices.map((width) => `${sizedPath(id ?? '', width)} ${width}w`).join(', ');
  const forPhones = widths.filter((width) => width <= phoneWidth);
  return (
    <picture className="contents">
      {animated && <source media="(prefers-reduced-motion: no-preference)" srcSet={srcSetOf(image.src)} hidden />}
      {forPhones.length < widths.length && (
        <source media="(max-width: 480px), (max-height: 480px)" srcSet={srcSetFor(forPhones)} sizes={sizes} hidden />
      )}
      <img
        {...image}
        {...(id && { srcSet: srcSetFor(widths), sizes })}
        alt={alt}
        loading={eager ? undefined : 'lazy'}
        decoding="async"
      />
    </picture>
  );
}
