import { useState } from 'react';
import { Dialog } from '../../../desk/ui/dialog';
import type { LibraryItem } from '../../media-library';
import { MediaBrowser } from './browser';
import { nameOf } from './upload';
import { useUploads } from './use-uploads';

interface MediaPickerProps {
  /** Offers pictures only. */
  pictures?: boolean;
  /** `onClose` is called straight after this. */
  onPick(item: LibraryItem): void;
  onClose(): void;
}

/** A dialog for choosing from the library. Uploading a single file in it picks that file at once. */
export function MediaPicker({ pictures, onPick, onClose }: MediaPickerProps) {
  const [nonPicture, setNonPicture] = useState<LibraryItem>();
  function pick(item: LibraryItem) {
    if (pictures && !item.thumbnail) return setNonPicture(item);
    onPick(item);
    onClose();
  }
  const uploads = useUploads(([item], fileCount) => item && fileCount === 1 && pick(item));
  const errors = nonPicture ? [`${nameOf(nonPicture)} is in the library now, but this place needs a picture.`] : [];
  return (
    <Dialog title={pictures ? 'Choose a picture' : 'Choose a file'} size="tall" onClose={onClose}>
      <MediaBrowser
        pictures={pictures}
        uploads={{ ...uploads, errors: [...uploads.errors, ...errors] }}
        onOpen={pick}
      />
    </Dialog>
  );
}
