import { unreadIn } from '../content/data';
import type { Fault } from '../content/fault';
import { kindOf, readContent } from '../content/read-content';
import { authorIdOf, type Editor } from '../documents/editor';
import { placeOf } from '../documents/places';
import type { DocumentSummary } from '../documents/summary';
import { textsLacking } from '../documents/translations';
import { readWorkspace, type Workspace } from '../documents/workspace';
import { createMemo } from '../lib/memo';
import { counted } from '../lib/wording';
import { isSharedFile } from '../publishing/published-shared';
import { blocks } from '../site/blocks';
import type { Actor } from '../team/identify';
import type { Task } from './task';

const memo = createMemo();

/**
 * The faults in these drafts' own fields. An article's text and the links between documents are left to Publish,
 * because they are too slow to check on the thread that takes leads.
 */
function faultsIn({ sources }: Workspace, files: string[]): Fault[] {
  const isQuick = (file: string) => kindOf(file) !== 'articles' || unreadIn(sources[file] ?? {});
  const quick = files.filter(isQuick);
  if (quick.length === 0) return [];
  const needed = Object.entries(sources).filter(([file]) => isSharedFile(file) || quick.includes(file));
  const { faults } = readContent(Object.fromEntries(needed), blocks.schema, memo);
  return faults.filter(({ file }) => quick.includes(file));
}

function problemOf({ sources }: Workspace, { file, kind, schedule, overtaken }: DocumentSummary, fault?: Fault) {
  if (schedule?.failure) return { text: 'Did not go live. It was due', at: schedule.at };
  if (schedule?.outdated) return { text: 'Has changed since it was scheduled for', at: schedule.at };
  if (overtaken) return { text: 'A new release changed it too. Choose which version stays.' };
  if (fault) {
    const place = placeOf(file, sources[file], fault.field ?? []);
    return { text: [place, fault.message].filter(Boolean).join(': '), goTo: fault };
  }
  const lacking = kind === 'translations' && textsLacking(file, sources);
  return lacking ? { text: `${counted(lacking, 'text')} to translate` } : undefined;
}

/** What needs fixing and what is scheduled, whoever began it, and this person's own drafts. Each is listed once. */
export async function editingTasks(editor: Editor, actor: Actor) {
  const workspace = await readWorkspace(editor);
  const { sources, drafts, published, summaryOf } = workspace;
  const own = [...drafts.values()].filter(({ author }) => author === authorIdOf(actor)).map(({ path }) => path);
  const faults = faultsIn(workspace, own);
  const tasks: Record<'toFix' | 'scheduled' | 'drafts', Task[]> = { toFix: [], scheduled: [], drafts: [] };
  /** Only the browser knows which of these it holds unsaved changes for. */
  const documents: { id: string; title: string; to: string }[] = [];

  for (const file of new Set([...Object.keys(sources), ...published.overtaken.filter(kindOf)])) {
    const document = summaryOf(file);
    const { id, title, schedule, edited, state } = document;
    const task = { title, to: `/edit/${file}` };
    documents.push({ id, ...task });
    const fault = faults.find((each) => each.file === file);
    const problem = problemOf(workspace, document, fault);
    const draftText = state === 'draft' ? 'Never published. Saved' : 'Unpublished changes, saved';
    if (problem) tasks.toFix.push({ ...task, ...problem });
    else if (schedule) tasks.scheduled.push({ ...task, text: 'Goes live', at: schedule.at });
    else if (own.includes(file)) tasks.drafts.push({ ...task, text: draftText, at: edited?.at });
  }
  const byTime = ({ at: a = '' }: Task, { at: b = '' }: Task) => a.localeCompare(b);
  tasks.scheduled.sort(byTime);
  tasks.drafts.sort(byTime).reverse();
  return { ...tasks, documents };
}
