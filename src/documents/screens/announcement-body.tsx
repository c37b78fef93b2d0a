import { useMemo } from 'react';
import { type Announcement, announcement, endOf } from '../../content/kinds/announcement';
import { rowButton } from '../../desk/ui/action';
import { formatTime } from '../../desk/ui/clock';
import { useSession } from '../../desk/ui/session';
import { fill } from '../../lib/placeholders';
import { AnnouncementBar } from '../../site/shell/announcement';
import { Navigation } from '../../site/shell/navigation';
import { UnderAttackStrip } from '../../site/shell/under-attack';
import type { BodyProps } from './body';
import { SchemaFields } from './fields/schema-fields';
import { asText } from './fields/spec';
import { UndoTools, useUndo } from './fields/undo';
import { SiteFrame } from './forms-and-jobs/site-frame';
import { useEditorSite } from './site';

function outlook({ text, until }: Announcement, zone: string): string {
  if (!text) return 'With no text, the site has no bar once this is published.';
  const end = endOf({ until }, zone);
  if (!end) return 'Once published, it stays until you remove it.';
  const lastMinute = formatTime(new Date(end - (until?.includes('T') ? 0 : 1)).toISOString());
  return end > Date.now()
    ? `Once published, it shows until ${lastMinute}.`
    : `It ended on ${lastMinute}, so visitors do not see it. Choose a later day to show it.`;
}

export default function AnnouncementBody(props: BodyProps) {
  const { data, faults, goTo, readOnly } = props;
  const { change, history } = useUndo(props);
  const { placeholders } = useEditorSite();
  const { timeZone } = useSession();
  const [text, href] = [fill(asText(data.text), placeholders).trim(), asText(data.href)];
  const until = announcement.schema.shape.until.safeParse(data.until).data;
  const edited = useMemo(() => ({ announcement: { text, href } }), [text, href]);
  return (
    <div className="mx-auto grid max-w-7xl items-start gap-x-10 gap-y-6 p-5 md:grid-cols-[21rem_minmax(0,1fr)] md:py-8">
      <div className="grid gap-3">
        <UndoTools {...history} />
        <SchemaFields schema={announcement.schema} value={data} onChange={change} faults={faults} goTo={goTo} />
        {text && !readOnly && (
          <button type="button" className={`${rowButton} justify-self-start`} onClick={() => change({})}>
            Remove the announcement
          </button>
        )}
      </div>
      <div>
        <p role="status" className="notice mb-4">
          {outlook({ text, until }, timeZone)}
        </p>
        <SiteFrame title="The top of every page, as visitors will see it" edited={edited}>
          <div id="top">
            <AnnouncementBar scriptless />
            <UnderAttackStrip />
            <Navigation />
          </div>
        </SiteFrame>
        <p className="mt-2 text-sm text-muted">
          Visitors can dismiss the bar. Their browser notes that, and shows it again only once you change it.
        </p>
      </div>
    </div>
  );
}
