import { unreadIn } from '../content/data';
import type { Fault } from '../content/fault';
import { kindOf, readContent } from '../content/read-content';
import { allows } from '../desk/roles';
import { authorIdOf, type Editor } from '../documents/editor';
import { placeOf } from '../documents/places';
import { findSetAside } from '../documents/queries/drafts';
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

/** What only someone who publishes can settle. */
function publishingProblemOf({ schedule, overtaken }: DocumentSummary) {
  if (schedule?.failure) return { text: 'Did not go live. It was due', at: schedule.at };
  if (schedule?.outdated) return { text: 'Has changed since it was scheduled for', at: schedule.at };
  if (overtaken) return { text: 'A new release changed it too. Choose which version stays.' };
}

function textProblemOf({ sources }: Workspace, { file, kind }: DocumentSummary, fault?: Fault) {
  if (fault) {
    const place = placeOf(file, sources[file], fault.field ?? []);
    return { text: [place, fault.message].filter(Boolean).join(': '), goTo: fault };
  }
  const lacking = kind === 'translations' && textsLacking(file, sources);
  return lacking ? { text: `${counted(lacking, 'text')} to translate` } : undefined;
}

type Section = 'toFix' | 'asked' | 'scheduled' | 'drafts' | 'answered';

/** Only the browser knows which of the `documents` it holds unsaved changes for. */
export const noEditingTasks = (): Record<Section, Task[]> & {
  documents: { id: string; title: string; to: string }[];
} => ({
  toFix: [],
  asked: [],
  scheduled: [],
  drafts: [],
  answered: [],
  documents: [],
});

/**
 * This person's own drafts and, for someone who publishes, everyone's requests, schedules and problems. A writer gets
 * only their own, and what became of their requests.
 */
export async function editingTasks(editor: Editor, actor: Actor) {
  const workspace = await readWorkspace(editor);
  const { sources, drafts, requests, published, summaryOf } = workspace;
  const [me, mayPublish] = [authorIdOf(actor), allows('publish', actor)];
  const own = [...drafts.values()].filter(({ author }) => author === me).map(({ path }) => path);
  const faults = faultsIn(workspace, own);
  const tasks = noEditingTasks();

  for (const file of new Set([...Object.keys(sources), ...published.overtaken.filter(kindOf)])) {
    const document = summaryOf(file);
    const { id, title, schedule, request, edited, state } = document;
    const task = { title, to: `/edit/${file}` };
    tasks.documents.push({ id, ...task });
    if (!mayPublish && !own.includes(file) && (request?.author !== me || request.answer)) continue;
    const fault = faults.find((each) => each.file === file);
    const problem = (mayPublish && publishingProblemOf(document)) || textProblemOf(workspace, document, fault);
    const draftText = state === 'draft' ? 'Never published. Saved' : 'Unpublished changes, saved';
    const isAsked = request?.state === 'waiting';
    const isScheduled = schedule && !schedule.failure && !(schedule.outdated && own.includes(file));
    if (isAsked)
      tasks.asked.push({
        title,
        to: task.to + (mayPublish ? '?review' : ''),
        text: request.author === me ? 'You asked on' : `${request.by} asked on`,
        at: request.at,
      });
    if (problem) tasks.toFix.push({ ...task, ...problem });
    else if (isAsked) continue;
    else if (isScheduled) tasks.scheduled.push({ ...task, text: 'Goes live', at: schedule.at });
    else if (own.includes(file)) tasks.drafts.push({ ...task, text: draftText, at: edited?.at });
  }
  for (const { path, document, author, state } of requests.values()) {
    if (author !== me || state === 'withdrawn') continue;
    // A draft that was discarded before it was ever published has its title only in History.
    const data = sources[path] ?? (await findSetAside(editor.store.content, document))?.data;
    const { title, request: { answer } = {} } = summaryOf(path, data);
    if (answer) tasks.answered.push({ title, to: `/edit/${path}`, text: `${answer.text} on`, at: answer.at });
  }
  const byTime = ({ at: a = '' }: Task, { at: b = '' }: Task) => a.localeCompare(b);
  for (const oldestFirst of [tasks.asked, tasks.scheduled]) oldestFirst.sort(byTime);
  for (const newestFirst of [tasks.drafts, tasks.answered]) newestFirst.sort(byTime).reverse();
  return tasks;
}
