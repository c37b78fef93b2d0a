import { EmptyState } from '../../desk/ui/states';

export function FirstLead({ siteUrl }: { siteUrl: string }) {
  const command = `curl ${siteUrl}/api/leads \\
  -d form=contact -d consent=on \\
  -d name=Sample -d message=Hi \\
  -d email=sample@example.com`;
  return (
    <EmptyState title="Send your first lead">
      <p>
        Fill in{' '}
        <a href={`${siteUrl}/forms/contact`} target="_blank" rel="noreferrer" className="link">
          the contact form<span className="sr-only"> (opens in a new tab)</span>
        </a>{' '}
        or any other on the site, and it appears here. From a terminal:
      </p>
      <pre className="tone-night mt-4 rounded-control p-3 font-mono text-xs leading-relaxed whitespace-pre-wrap md:p-4">
        {command}
      </pre>
    </EmptyState>
  );
}
