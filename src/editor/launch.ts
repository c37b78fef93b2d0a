import { kindOf } from '../content/read-content';
import { publishedFindings } from '../launch/launch-findings';
import type { Settings } from '../settings/settings';
import type { LaunchLine } from './contract';
import type { Editor } from './editor';
import { partsOf, placeOf } from './places';
import { remember } from './remember';
import { readWorkspace } from './workspace';

/** The findings of `xdr-site check`, with each place named as the editor names it. */
export async function launchLines(editor: Editor, settings: Settings): Promise<LaunchLine[]> {
  const { published, live, describe } = await readWorkspace(editor);
  return (await publishedFindings(editor.installation, published, settings, remember)).map(({ at, ...finding }) => {
    if (!at || !kindOf(at.file) || at.file.endsWith('/')) return finding;
    const { file, field } = at;
    const fields = () => remember(['fields', file, live[file]], () => partsOf(file, live[file] ?? '').data);
    const where = [describe(file).title, field && placeOf(file, fields(), field)].filter(Boolean).join(' › ');
    return { ...finding, where, at };
  });
}
