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
  const [unfit, setUnfit] = useState<LibraryItem>();
  function pick(item: LibraryItem) {
    if (pictures && !item.thumbnail) return setUnfit(item);
    onPick(item);
    onClose();
  }
  const uploads = useUploads(([item], given) => item && given === 1 && pick(item));
  const refusals = unfit ? [`${nameOf(unfit)} is in the library now, but this place needs a picture.`] : [];
  return (
    <Dialog title={pictures ? 'Choose a picture' : 'Choose a file'} size="tall" onClose={onClose}>
      <MediaBrowser
        pictures={pictures}
        uploads={{ ...uploads, refusals: [...uploads.refusals, ...refusals] }}
        onOpen={pick}
      />
    </Dialog>
  );
}
