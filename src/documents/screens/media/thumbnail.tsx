import { extensionOf } from '../../../content/media';

interface ThumbnailProps {
  address: string;
  /** The picture's URL. Without it, the file's extension is shown. */
  src?: string;
  className?: string;
}

export function Thumbnail({ address, src, className = '' }: ThumbnailProps) {
  return (
    <span className={`relative grid place-items-center overflow-clip ${src ? 'chequered' : 'bg-tint'} ${className}`}>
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
