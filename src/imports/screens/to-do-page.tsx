import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Action } from '../../desk/ui/action';
import { api, useApi } from '../../desk/ui/api';
import { Panel, Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { PublishPanel } from './to-do-publish';
import { AltTextRow, NoteRow, PostLink, type Remaining } from './to-do-rows';

interface GroupsProps {
  title: string;
  help: string;
  of: Remaining['altText'];
  row(group: Remaining['altText']['groups'][number]): ReactNode;
  children?: ReactNode;
}

function Groups({ title, help, of: { total, groups }, row, children }: GroupsProps) {
  return (
    total > 0 && (
      <Panel title={`${title} (${total})`}>
        <p className="mb-3 text-sm text-muted">{help}</p>
        <ul aria-label={title}>{groups.map(row)}</ul>
        {total > groups.length && <p className="text-sm text-muted">{total - groups.length} more follow as you go.</p>}
        {total > 1 && children}
      </Panel>
    )
  );
}

function Work({ hasImported, altText, shortcodes, missing, ready, behind, byHand }: Remaining) {
  if (altText.total + shortcodes.total + missing.total + ready.length + behind.length + byHand.length === 0)
    return (
      <EmptyState title={hasImported ? 'Nothing is left to do' : 'No posts have been imported'}>
        What an{' '}
        <Link to="/site/import" className="link">
          import
        </Link>{' '}
        cannot settle by itself is listed here.
      </EmptyState>
    );
  return (
    <div className="grid max-w-7xl items-start gap-5 xl:grid-cols-[minmax(0,1fr)_24rem]">
      <div className="grid min-w-0 gap-5 empty:hidden">
        <Groups
          title="Pictures without alt text"
          help="Say what each shows, and press Enter. It is filled in wherever that picture is."
          of={altText}
          row={(each) => <AltTextRow key={each.group} {...each} />}
        />
        <Groups
          title="Shortcodes"
          help="Each is a note in its drafts, which you can open to put something in its place. Leaving one out keeps any words between its two tags, so look first if it hid them from the public."
          of={shortcodes}
          row={(each) => <NoteRow key={each.group} kind="shortcode" {...each} />}
        />
        <Groups
          title="Missing pictures and files"
          help="Import again with the files, and drafts that nobody has changed get them. Or open a draft and add them."
          of={missing}
          row={(each) => <NoteRow key={each.group} kind="missing" {...each} />}
        >
          <div className="mt-3">
            <Action run={() => api.imported.settle.call({ kind: 'missing' })}>Leave out all {missing.total}</Action>
          </div>
        </Groups>
      </div>
      <div className="grid min-w-0 gap-5 max-xl:order-first empty:hidden">
        {ready.length + behind.length > 0 && <PublishPanel {...{ ready, behind }} />}
        {byHand.length > 0 && (
          <Panel title={`To open and publish yourself (${byHand.length})`}>
            <ul className="grid max-h-72 gap-1.5 overflow-y-auto text-sm">
              {byHand.map(({ why, ...post }) => (
                <li key={post.file} className="flex items-baseline justify-between gap-3">
                  <PostLink {...post} />
                  <span className="flex-none text-xs text-muted">{why}</span>
                </li>
              ))}
            </ul>
          </Panel>
        )}
      </div>
    </div>
  );
}

export default function ToDoPage() {
  return (
    <Screen title="Finish importing" text="What the imported posts need from a person before they go live.">
      <Loaded result={useApi(api.imported.remaining, {})}>{(remaining) => <Work {...remaining} />}</Loaded>
    </Screen>
  );
}
