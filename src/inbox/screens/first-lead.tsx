import { EmptyState } from '../../desk/ui/states';

export function FirstLead({ siteUrl }: { siteUrl: string }) {
  return (
    <EmptyState title="Send your first lead">
      <p>Fill in any form on the site, as a buyer would, and it appears here.</p>
      <a href={`${siteUrl}/forms/contact`} target="_blank" rel="noreferrer" className="button button-small mt-4">
        Open the contact form<span className="sr-only"> (opens in a new tab)</span>
      </a>
    </EmptyState>
  );
}
