import { extensionOf } from '../../../content/media';

interface ThumbnailProps {
  address: string;
  /** The picture's URL. Without it, the file's extension is shown. */
  src?: string;
  /** Sized and framed to stand beside a line or two of text. */
  small?: boolean;
  className?: string;
}

const smallFrame = 'h-16 w-22 flex-none rounded-control border border-line';

export function Thumbnail({ address, src, small, className = '' }: ThumbnailProps) {
  return (
    <span
      className={`relative grid place-items-center overflow-clip ${src ? 'chequered' : 'bg-tint'} ${small ? smallFrame : ''} ${className}`}
    >
      {src ? (
        <img src={src} alt="" loading="lazy" draggable={false} className="absolute size-full object-scale-down" />
      ) : (
        <span aria-hidden="true" className="chip bg-panel text-accent uppercase">
          {extensionOf(address)}
        </span>
      )}
    </span>
  );
}
