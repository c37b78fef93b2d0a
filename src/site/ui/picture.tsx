import { useContext } from 'react';
import { useSite } from '../context';
import { IsFirstBlockContext } from './heading';
import { type PictureInfo, sourceOf } from './picture-sizes';
import { SizedPicture, type SizedPictureProps } from './sized-picture';

/** Appears only in the editor, because a page with an empty picture field cannot be published. */
function PicturePlaceholder({ className }: { className?: string }) {
  return (
    <svg aria-hidden="true" viewBox="0 0 160 90" fill="none" className={`bg-line/40 text-muted ${className}`}>
      <path
        d="M64 33h32v24H64zm0 20 10-10 8 8 5-5 9 9m-9-16h.1"
        stroke="currentColor"
        strokeLinejoin="round"
        strokeLinecap="round"
      />
    </svg>
  );
}

/** A picture from the library, in the width that the screen needs. Outside a page's first block it loads lazily. */
export function Picture({ src, ...props }: Omit<SizedPictureProps, keyof PictureInfo>) {
  const isFirstBlock = useContext(IsFirstBlockContext);
  const { assets } = useSite();
  if (!src) return <PicturePlaceholder className={props.className} />;
  return <SizedPicture eager={isFirstBlock} {...props} {...sourceOf(assets, src)} />;
}
