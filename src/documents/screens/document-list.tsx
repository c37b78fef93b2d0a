import { Suspense, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Data } from '../../content/data';
import { api, refetchChanged } from '../../desk/ui/api';
import { Filters, useFilters } from '../../desk/ui/filters';
import { formatCount, labelsOf } from '../../desk/ui/format';
import { List } from '../../desk/ui/list';
import { Screen } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { EmptyState } from '../../desk/ui/states';
import { Icon } from '../../site/ui/icon';
import type { DocumentState, DocumentSummary, KindName } from '../summary';
import { DocumentRow } from './document-row';
import { advancedSettings, type ListName, listOf, lists, settingOrder } from './lists';
import { CopyDialog, newDialogs } from './new-dialogs';
import { MentionsLink } from './replace/mentions';
import { editPath, useEditorSite, WithEditorSite } from './site';
import { isAskedFor, states } from './states';

export default function DocumentList({ list }: { list: ListName }) {
  return (
    <WithEditorSite>
      <Documents list={list} />
    </WithEditorSite>
  );
}

const pendingStates: DocumentState[] = ['failed', 'scheduled', 'draft', 'changed'];
const rank = (order: string[], value: string) => (order.includes(value) ? order.indexOf(value) : order.length);

/**
 * Requests to publish sort first, and then other unpublished work. Articles sort by date, and pages by path so that
 * sections stay together.
 */
const compareDocuments = (a: DocumentSummary, b: DocumentSummary) =>
  Number(isAskedFor(b)) - Number(isAskedFor(a)) ||
  rank(settingOrder, a.kind) - rank(settingOrder, b.kind) ||
  rank(pendingStates, a.state) - rank(pendingStates, b.state) ||
  Number(a.state === 'closed') - Number(b.state === 'closed') ||
  (b.date ?? '').localeCompare(a.date ?? '') ||
  (a.kind === 'pages' && b.kind === 'pages'
    ? (a.path ?? '').localeCompare(b.path ?? '')
    : a.title.localeCompare(b.title));

function matches({ title, path, file, edited }: DocumentSummary, help: string | undefined, query: string): boolean {
  const text = [title, path, file, help, edited?.by].join(' ').toLowerCase();
  // The origin, query and hash are removed, so that a pasted URL finds its page.
  const words = query
    .toLowerCase()
    .replace(/https?:\/\/[^/\s]+|[?#]\S*/g, '')
    .split(/\s+/);
  return words.every((word) => text.includes(word.replace(/(.)\/$/, '$1')));
}

function Documents({ list }: { list: ListName }) {
  const { title, one, text } = lists[list];
  const { documents, removed, kinds } = useEditorSite();
  const mayPublish = useSession().may('publish');
  const { q = '', state } = useFilters().filters;

  const belongs = (each: DocumentSummary) =>
    list === 'drafts' ? pendingStates.includes(each.state) : listOf(each.kind) === lists[list];
  const all = [...documents, ...removed].filter(belongs);
  // A search finds a hidden form, so that nobody takes it for deleted.
  const isListed = (each: DocumentSummary) =>
    state ? each.state === state : each.state !== 'removed' && (each.state !== 'hidden' || q !== '');
  const rows = all.filter((each) => isListed(each) && matches(each, kinds[each.kind]?.help, q)).sort(compareDocuments);
  // A search, or work that is waiting, brings an advanced setting out of its fold.
  const isFolded = (each: DocumentSummary) =>
    !q && !state && advancedSettings.includes(each.kind) && each.state === 'published';
  const [shown, folded] = [rows.filter((each) => !isFolded(each)), rows.filter(isFolded)];
  const options = Object.entries(labelsOf(states)).flatMap(([value, label]) => {
    const { length } = all.filter((each) => each.state === value);
    return length || value === state ? [[value, `${label} (${length})`]] : [];
  });
  const addableSettings = Object.fromEntries(
    [...settingOrder, ...Object.keys(kinds)].flatMap((kind) => (kinds[kind]?.one ? [[kind, kinds[kind].one]] : [])),
  );
  const addable = list === 'settings' ? addableSettings : list === 'drafts' ? {} : { [list]: one };

  return (
    <Screen title={title} text={text} controls={<NewButtons kinds={addable} />}>
      {mayPublish && <Alerts />}
      <Filters<{ state: string }>
        hint="Title or address"
        choices={[{ name: 'state', label: 'State', options: Object.fromEntries(options) }]}
        withoutDates
      />
      <MentionsLink text={q.trim()} />
      <List
        label={title}
        page={{ rows }}
        total={formatCount(rows.length, one)}
        empty={
          <EmptyState title={`No ${one}s`}>
            {list === 'drafts'
              ? 'The site shows everything that has been written. Edit anything, and its draft appears here.'
              : `Press New ${one} to start one. It stays a draft until it is published.`}
          </EmptyState>
        }
      >
        {shown.map((row) => (
          <DocumentRow key={row.file} document={row} />
        ))}
        {folded.length > 0 && <Advanced rows={folded} />}
      </List>
    </Screen>
  );
}

function Advanced({ rows }: { rows: DocumentSummary[] }) {
  return (
    <li>
      <details className="group">
        <summary className="flex min-h-12 cursor-pointer items-center gap-2 px-4 font-semibold -outline-offset-2 hover:bg-tint/50">
          <Icon name="chevron" className="size-4 -rotate-90 text-muted group-open:rotate-0" /> Advanced
          <span className="text-sm font-normal text-muted">{formatCount(rows.length, 'setting')}</span>
        </summary>
        <ul aria-label="Advanced" className="*:border-t *:border-line">
          {rows.map((row) => (
            <DocumentRow key={row.file} document={row} />
          ))}
        </ul>
      </details>
    </li>
  );
}

/** Warns, on every list, of failed schedules and of edited documents that a new release has changed too. */
function Alerts() {
  const { documents, removed } = useEditorSite();
  const needAttention = [...documents, ...removed].filter(({ state, overtaken }) => state === 'failed' || overtaken);
  return needAttention.map(({ file, title, state }) => (
    <p key={file} className="notice mb-3">
      <Link to={editPath(file)} className="link">
        {title}
      </Link>{' '}
      {state === 'failed'
        ? 'did not go live at its scheduled time.'
        : 'was changed by a new release too. Choose which version stays.'}
    </p>
  ));
}

function NewButtons({ kinds }: { kinds: Partial<Record<KindName, string>> }) {
  const navigate = useNavigate();
  const [adding, setAdding] = useState<KindName>();
  const entries = Object.entries(kinds) as [KindName, string][];

  async function onCreate(file: string, data: Data) {
    await api.drafts.create.call({ file, data });
    await refetchChanged();
    navigate(editPath(file));
  }
  const props = { onCreate, onClose: () => setAdding(undefined) };
  const KindDialog = adding && newDialogs[adding];
  return (
    <div className="flex flex-wrap gap-3">
      {entries.map(([kind, one]) => (
        <button
          key={kind}
          type="button"
          className={`button button-small min-h-10 ${entries.length > 1 ? 'button-outline' : ''}`}
          onClick={() => setAdding(kind)}
        >
          <Icon name="plus" className="size-4" /> New {one}
        </button>
      ))}
      <Suspense>
        {KindDialog ? (
          <KindDialog {...props} />
        ) : (
          adding && <CopyDialog kind={adding} noun={kinds[adding] ?? ''} {...props} />
        )}
      </Suspense>
    </div>
  );
}
