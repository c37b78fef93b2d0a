import { useState } from 'react';
import { announce } from '../../../desk/ui/announce';
import { formatCount } from '../../../desk/ui/format';
import { Screen } from '../../../desk/ui/screen';
import type { LibraryItem } from '../../media-library';
import { MediaBrowser } from './browser';
import { MediaDetails } from './details';
import { nameOf, useLibrary } from './upload';
import { useUploads } from './use-uploads';
import { type Undoable, UndoNotice } from './versions';

export default function MediaPage() {
  const [opened, setOpened] = useState<LibraryItem>();
  const [change, setChange] = useState<Undoable>();
  const { data: items } = useLibrary();
  const itemAt = (address?: string) => items?.find((each) => each.address === address);
  // A deleted file is not in the list until someone puts it back.
  const item = itemAt(opened?.address) ?? (opened?.deleted && opened);
  const isLatest = change && (itemAt(change.address)?.hash ?? null) === change.seen;
  const undo = isLatest && <UndoNotice {...change} onDone={() => setChange(undefined)} />;
  const uploads = useUploads(([first, ...more]) => {
    if (first)
      announce(
        more.length
          ? `${formatCount(more.length + 1, 'file')} are in the library.`
          : `${nameOf(first)} is in the library.`,
      );
  });
  return (
    <Screen title="Media" text="Pictures and downloads for pages, articles and forms.">
      <MediaBrowser uploads={uploads} onOpen={setOpened} />
      {!item && undo && <div className="sticky bottom-0 mt-4 max-w-md drop-shadow-lg flow-root">{undo}</div>}
      {item && (
        <MediaDetails
          key={item.address}
          item={item}
          undo={change?.address === item.address && undo}
          onChanged={setChange}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Screen>
  );
}
