import { nameOf } from '../../../content/document-name';
import { useEditorSite } from '../site';
import { Ticks, type TicksProps } from './ticks';

/** Checkboxes for every article except the one in `file`. */
export function OtherArticles({ file, ...ticks }: Omit<TicksProps, 'options'> & { file: string }) {
  const options = useEditorSite()
    .articles.filter(({ slug }) => slug !== nameOf(file))
    .map(({ slug, title }): [string, string] => [slug, title]);
  return (
    <Ticks
      {...ticks}
      options={options}
      className="max-h-64 overflow-y-auto rounded-control border border-line bg-white px-3 py-2"
    />
  );
}
