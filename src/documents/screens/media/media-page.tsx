import { useState } from 'react';
import { announce } from '../../../desk/ui/announce';
import { formatCount } from '../../../desk/ui/format';
import { Screen } from '../../../desk/ui/screen';
import { MediaBrowser } from './browser';
import { MediaDetails } from './details';
import { nameOf, useLibrary } from './upload';
import { useUploads } from './use-uploads';

export default function MediaPage() {
  const [opened, setOpened] = useState<string>();
  const item = useLibrary().data?.find(({ address }) => address === opened);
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
      <MediaBrowser uploads={uploads} onOpen={({ address }) => setOpened(address)} />
      {item && <MediaDetails key={item.address} item={item} onClose={() => setOpened(undefined)} />}
    </Screen>
  );
}
