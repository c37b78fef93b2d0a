import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Action } from '../../desk/ui/action';
import { api } from '../../desk/ui/api';
import { useSession } from '../../desk/ui/session';
import { Icon } from '../../site/ui/icon';
import type { Finding, Line, Ours } from '../finding';
import { HideButton, requireNoFaults } from './hiding';

interface RowProps {
  finding: Finding;
  /** Where the site's pages can be opened. */
  viewUrl: string;
  isSettled?: boolean;
}

const [itemsUnfolded, pagesNamed] = [4, 4];

export function FindingRow({ finding, viewUrl, isSettled }: RowProps) {
  const { items, hides } = finding;
  const entries = items?.flatMap(({ ours }) => ours?.entry ?? []) ?? [];
  const list = items && (
    <ul aria-label={finding.title} className="mt-2 divide-y divide-line rounded-control border border-line bg-paper">
      {items.map((item) => (
        <li key={item.title + item.place.to + item.place.goTo?.field} className="px-3 py-2">
          <Row line={item} viewUrl={viewUrl}>
            <Controls line={item} />
          </Row>
        </li>
      ))}
    </ul>
  );
  return (
    <li className="px-4 py-3">
      <Row line={isSettled ? { ...finding, text: undefined } : finding} viewUrl={viewUrl} isHeading>
        {!items && <Controls line={finding} />}
        {hides === 'articles' && !isSettled && (
          <Action run={() => confirm(hides, entries, true)} busyLabel="Saving…">
            They are all ours
          </Action>
        )}
        {hides && !isSettled && <HideButton what={hides} />}
      </Row>
      {items && (
        <details open={finding.blocks && !isSettled && items.length <= itemsUnfolded} className="mt-1">
          <summary className="link w-fit cursor-pointer py-1 text-sm">
            {isSettled ? 'Confirmed as yours' : 'Go through them'}
            <span className="sr-only">: {finding.title}</span>
          </summary>
          {list}
        </details>
      )}
    </li>
  );
}

function Row(props: { line: Line; viewUrl: string; isHeading?: boolean; children: ReactNode }) {
  const { title, text, shownOn } = props.line;
  return (
    <div className="flex gap-x-8 gap-y-2 max-md:flex-col md:items-center">
      <div className="min-w-0 grow">
        <p className={props.isHeading ? 'font-semibold' : 'text-sm font-medium'}>{title}</p>
        {text && <p className="text-sm text-muted">{text}</p>}
        {shownOn && <ShownOn pages={shownOn} viewUrl={props.viewUrl} />}
      </div>
      <div className="flex flex-none items-center gap-x-4 gap-y-2 text-sm empty:hidden max-md:flex-wrap md:max-w-1/2 md:justify-end md:text-right">
        {props.children}
      </div>
    </div>
  );
}

function ShownOn({ pages, viewUrl }: { pages: NonNullable<Line['shownOn']>; viewUrl: string }) {
  return (
    <p className="text-sm text-muted">
      {pages.length ? 'Shown on ' : 'No page shows it now'}
      {pages.slice(0, pagesNamed).map(({ title, path }, index) => (
        <Fragment key={path}>
          {index > 0 && ', '}
          <a href={viewUrl + path} target="_blank" rel="noreferrer" className="underline hover:text-accent">
            {title}
          </a>
        </Fragment>
      ))}
      {pages.length > pagesNamed && ` and ${pages.length - pagesNamed} more`}
    </p>
  );
}

function Controls({ line: { title, place, ours } }: { line: Line }) {
  const { where, to, goTo, needs } = place;
  const mayGo = useSession().may(needs);
  return (
    <>
      {ours?.isConfirmed ? (
        <span className="flex items-center gap-1 font-semibold">
          <Icon name="check" className="size-4 text-accent" /> Yours
        </span>
      ) : to && mayGo ? (
        <Link to={to} state={goTo && { goTo: { ...goTo, message: title } }} className="link py-1">
          {where}
          <span className="sr-only">: {title}</span>
        </Link>
      ) : (
        <span className="text-muted">{to ? `For an admin, in ${where}` : where}</span>
      )}
      {ours && <OursButton ours={ours} title={title} />}
    </>
  );
}

const confirm = (list: Ours['list'], entries: string[], isConfirmed: boolean) =>
  api.setup.confirm.call({ list, entries, isConfirmed }).then(requireNoFaults);

/** One button for both ways, so that it keeps the focus and its place. */
function OursButton({ ours, title }: { ours: Ours; title: string }) {
  const run = () => confirm(ours.list, [ours.entry], !ours.isConfirmed);
  return (
    <Action run={run} busyLabel="Saving…" className="button button-outline button-small w-32 flex-none px-0">
      {ours.isConfirmed ? 'Take back' : 'This is ours'}
      <span className="sr-only">: {title}</span>
    </Action>
  );
}
