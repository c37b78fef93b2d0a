import { Link } from 'react-router';
import { formatTime } from '../../desk/ui/clock';
import { Chip } from '../../site/ui/chip';
import type { DocumentSummary } from '../summary';
import { editPath, useBackupOwner, useEditorSite } from './site';
import { isAskedFor, states } from './states';
import { unsentWork } from './unsent';

function lastEvent({ schedule, request, edited, date }: DocumentSummary): string {
  if (request?.state === 'waiting') return `${request.by}, ${formatTime(request.at)}`;
  if (schedule) return `${schedule.failure ? 'Was due' : 'Goes live'} ${formatTime(schedule.at)}`;
  if (edited) return `${edited.by}, ${formatTime(edited.at)}`;
  const day = Date.parse(date?.slice(0, 10) ?? '');
  return day ? new Date(day).toLocaleDateString('en-IN', { dateStyle: 'medium', timeZone: 'UTC' }) : '';
}

export function DocumentRow({ document }: { document: DocumentSummary }) {
  const { id, file, kind, title, path, state, lang, lacking, closed } = document;
  const { siteUrl, kinds, shared } = useEditorSite();
  const isOffSite = state === 'published' && Boolean(lang && shared.languages?.[lang]?.hidden);
  const isUnsent = unsentWork(useBackupOwner(), id).exists();
  const status = isOffSite ? { ...states.hidden, label: 'Off the site' } : states[state];
  return (
    <li className="relative grid items-center gap-x-5 gap-y-1 px-4 py-2.5 hover:bg-tint/50 md:grid-cols-[minmax(0,1fr)_15rem_2.5rem]">
      <div className="min-w-0">
        <Link to={editPath(file)} className="font-semibold after:absolute after:inset-0 hover:underline">
          <bdi>{title}</bdi>
        </Link>
        <p className="truncate text-sm text-muted">{path ?? kinds[kind]?.help}</p>
      </div>
      <div>
        <Chip {...(isAskedFor(document) ? { label: 'Asked to publish', signal: 'threat' } : status)} />{' '}
        {closed && state !== 'closed' && <Chip {...states.closed} />}
        {Boolean(lacking) && <Chip label={`${lacking} to translate`} signal="threat" />}
        <p className="mt-0.5 text-xs text-muted">
          {isUnsent ? <b className="text-threat">Unsaved changes: open it to save them</b> : lastEvent(document)}
        </p>
      </div>
      {path && (state === 'published' || state === 'closed') && !isOffSite && (
        <a href={siteUrl + path} target="_blank" rel="noreferrer" className="link relative py-1 text-sm max-md:hidden">
          View<span className="sr-only"> {title} on the site</span>
        </a>
      )}
    </li>
  );
}
