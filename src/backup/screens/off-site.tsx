import { formatTime } from '../../desk/ui/clock';
import { Card, Facts } from './card';

interface OffSiteProps {
  offSite?: { url: string; lastAt?: string };
  isFailing: boolean;
}

export function OffSite({ offSite, isFailing }: OffSiteProps) {
  if (!offSite) {
    return (
      <Card title="Off-site" status="off">
        <p className="text-sm">
          <b>If the server is lost, its backups go with it.</b> Ask whoever runs it to set <code>BACKUP_S3_URL</code>,
          which sends an encrypted copy of each to a storage bucket. Until then, download one now and again.
        </p>
      </Card>
    );
  }
  const { url, lastAt } = offSite;
  return (
    <Card title="Off-site" status={isFailing ? 'failing' : lastAt ? 'working' : 'none'}>
      <Facts facts={{ 'Last backup copied': lastAt ? formatTime(lastAt) : 'None yet', Bucket: url }} />
      <p className="mt-4 text-sm text-muted">
        Copies are encrypted, and only your private key opens them. Keep that key away from the server.
      </p>
    </Card>
  );
}
