import { tagsOf } from '../../content/tracking';
import { useSite } from '../context';
import { useTrackers } from './trackers';

/** The consent bar. It is hidden until `browser/tracking.ts` shows either the question or the button to change it. */
export function TrackingChoice() {
  const { vendor, words } = useSite();
  const { trackers, withNames } = useTrackers();
  if (trackers.length === 0) return null;
  // Consent to the CRM's script alone is stored as plain `Allow`, to match what visitors' browsers may already hold.
  const allowValue = `Allow ${trackers.join(' ')}`.replace(/ crm$/, '');
  const { name, question, allow, decline, change } = words.tracking;
  return (
    <aside
      hidden
      data-tracking={JSON.stringify(tagsOf(vendor))}
      aria-label={name}
      className="tone-night bottom-0 z-40 border-t border-line py-3 text-sm has-[[data-asking]:not([hidden])]:sticky print:hidden"
    >
      <div hidden data-asking className="page-width flex flex-wrap items-center gap-3">
        <p className="mr-auto">{withNames(question)}</p>
        {Object.entries({ [allowValue]: allow, Decline: decline }).map(([value, label]) => (
          <button key={value} type="button" value={value} className="button button-outline min-h-10">
            {label}
          </button>
        ))}
      </div>
      <div hidden className="page-width">
        <button type="button" className="link">
          {change}
        </button>
      </div>
    </aside>
  );
}
