import type { Fault } from '../content/fault';
import { kindOf } from '../content/read-content';
import type { Connections } from '../delivery/connections/connections';
import type { Editor } from '../documents/editor';
import { placeOf } from '../documents/places';
import { readWorkspace } from '../documents/workspace';
import type { Settings } from '../settings/settings';
import { publishedFindings } from './launch-findings';

/** One thing to settle before a launch. */
export interface LaunchLine {
  problem: string;
  /** The document's title and the field's label, or else the server's setting. */
  where: string;
  at?: Pick<Fault, 'file' | 'field' | 'line'>;
}

/** The findings of `xdr-site check`, with each place named as the editor names it. */
export async function launchLines(editor: Editor, settings: Settings, connections: Connections): Promise<LaunchLine[]> {
  const { published, live, describe } = await readWorkspace(editor);
  return (await publishedFindings(editor.installation, published, settings, connections)).map(({ at, ...finding }) => {
    if (!at || !kindOf(at.file) || at.file.endsWith('/')) return finding;
    const { file, field } = at;
    const where = [describe(file).title, field && placeOf(file, live[file], field)].filter(Boolean).join(' › ');
    return { ...finding, where, at };
  });
}
