import { type ComponentType, useEffect, useState } from 'react';
import { NotLoaded } from '../../../desk/ui/on-demand';
import type { RichTextProps } from '../article-editor/rich-text/scope';

let loaded: ComponentType<RichTextProps> | undefined;

/** Fetches the rich text editor, which is too large to load with every screen that has fields. */
export async function loadRichText() {
  loaded ??= await import('../article-editor/rich-text/rich-text').then(
    ({ RichText }) => RichText,
    () => NotLoaded,
  );
  return loaded;
}

/** Unlike `React.lazy`, it gives an editor that was fetched ahead at once, so that no key is lost after a click. */
export function useRichText() {
  const [RichText, setRichText] = useState(() => loaded);
  useEffect(() => void loadRichText().then((editor) => setRichText(() => editor)), []);
  return RichText;
}
