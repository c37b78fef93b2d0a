import { useState } from 'react';
import { Link } from 'react-router';
import { decodeAddress } from '../../content/addresses';
import { screens } from '../../desk/screens';
import { rowButton } from '../../desk/ui/action';
import { api, type Outputs, queryString, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { CopyButton } from '../../desk/ui/copy-button';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Field } from '../../desk/ui/field';
import { useUrlFields } from '../../desk/ui/filters';
import { formatCount } from '../../desk/ui/format';
import { List } from '../../desk/ui/list';
import { Screen } from '../../desk/ui/screen';
import { EmptyState, Loaded } from '../../desk/ui/states';
import { Chip } from '../../site/ui/chip';
import { LinkForm } from './link-form';

type CampaignLink = Outputs['campaignLinks']['add'];

export default function CampaignLinksPage() {
  const result = useApi(api.campaignLinks.list, {});
  const search = useUrlFields()('q');
  const words = search.value.toLowerCase().split(/[\s_-]+/);
  const matches = ({ url }: CampaignLink) => words.every((word) => decodeAddress(url).includes(word));
  return (
    <Screen title="Campaign links" text="Share one of these, and the overview shows what came of it.">
      <Loaded result={result}>
        {(data) => {
          const rows = data.links.filter(matches);
          return (
            <>
              <LinkForm {...data} />
              <Field
                label="Search"
                type="search"
                placeholder="Campaign, source or page"
                className="mt-6 mb-4 max-w-md"
                {...search}
              />
              <List
                label="Campaign links"
                page={{ rows }}
                total={formatCount(rows.length, 'link')}
                empty={<EmptyState title="No links yet">Make one for each place where a campaign appears.</EmptyState>}
              >
                {rows.map((link) => (
                  <LinkRow key={link.id} {...link} />
                ))}
              </List>
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}

function LinkRow({ id, url, campaign, source, medium, madeAt, isBroken }: CampaignLink) {
  const [confirming, setConfirming] = useState(false);
  const screenReaderSuffix = (
    <span className="sr-only">
      {' '}
      ({campaign}, {source})
    </span>
  );
  return (
    <li className="grid items-center gap-x-6 gap-y-2 px-4 py-3 xl:grid-cols-[1fr_auto]">
      <div>
        <p className="flex flex-wrap items-center gap-x-2">
          <b>{campaign}</b>
          <span className="text-sm text-muted">{[source, medium, formatTime(madeAt)].filter(Boolean).join(' · ')}</span>
          {isBroken && <Chip label="Its page has gone" signal="threat" />}
        </p>
        <p className="mt-1 font-mono text-xs text-muted select-all">{url}</p>
      </div>
      <div className="flex flex-wrap gap-2">
        <CopyButton text={url}>Copy{screenReaderSuffix}</CopyButton>
        <Link to={`${screens.overview.path}?${queryString({ campaign, days: '90' })}`} className={rowButton}>
          Results{screenReaderSuffix}
        </Link>
        <button type="button" onClick={() => setConfirming(true)} className={rowButton}>
          Remove{screenReaderSuffix}
        </button>
      </div>
      {confirming && (
        <ConfirmDialog
          title="Remove this link from the list?"
          text={url}
          labels={['Keep', 'Remove it', 'Removing...']}
          run={() => api.campaignLinks.remove.call({ id }).then(() => 'Link removed')}
          onClose={() => setConfirming(false)}
        >
          <p>Copies that have been shared keep working, and the overview keeps their figures.</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
