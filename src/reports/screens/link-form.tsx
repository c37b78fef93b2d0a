import { type FormEvent, useState } from 'react';
import { useAction } from '../../desk/ui/action';
import { api, type Outputs } from '../../desk/ui/api';
import { CopyButton } from '../../desk/ui/copy-button';
import { Field, readFormFields, Select } from '../../desk/ui/field';
import { PublicAddressLink } from '../../desk/ui/public-address-link';
import { Panel } from '../../desk/ui/screen';

type CampaignLink = Outputs['campaignLinks']['add'];
type CampaignLinks = Outputs['campaignLinks']['list'];

const suggestions = {
  campaign: [],
  source: ['linkedin', 'google', 'newsletter'],
  medium: ['social', 'paid-social', 'cpc', 'email', 'event'],
};

export function LinkForm({ links, pages, hasSiteUrl }: CampaignLinks) {
  const [result, setResult] = useState<{ link?: CampaignLink; error?: string }>({});
  const { busy, change } = useAction((error) =>
    setResult({ error: error.replace(/^./, (first) => first.toUpperCase()) }),
  );

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const input = readFormFields(new FormData(event.currentTarget), 'path', 'campaign', 'source', 'medium', 'content');
    change(async () => setResult({ link: await api.campaignLinks.add.call(input) }));
  }

  /** A field that suggests the names already in use, so that one campaign does not end up with two spellings. */
  const nameField = (name: keyof typeof suggestions, label: string, placeholder: string) => (
    <div>
      <Field
        {...{ name, label, placeholder }}
        list={`${name}-names`}
        required={name !== 'medium'}
        maxLength={100}
        autoComplete="off"
      />
      <datalist id={`${name}-names`}>
        {[...new Set([...links.map((link) => link[name]), ...suggestions[name]])].filter(Boolean).map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </div>
  );

  return (
    <Panel title="New link">
      {/* Any edit clears the last link, so that nobody copies a link that does not match the fields. */}
      <form
        onSubmit={submit}
        onChange={() => setResult({})}
        className="grid items-end gap-3 sm:grid-cols-2 xl:grid-cols-3"
      >
        <Select
          label="Page"
          name="path"
          options={Object.fromEntries(pages.map((path) => [path, path === '/' ? '/ (home)' : path]))}
        />
        {nameField('campaign', 'Campaign', 'Such as jan-webinar')}
        {nameField('source', 'Source', 'Where it will be, such as linkedin')}
        {nameField('medium', 'Medium (optional)', 'Such as email')}
        <Field
          label="Advert or post (optional)"
          name="content"
          placeholder="Tells two links apart"
          maxLength={100}
          autoComplete="off"
        />
        <button type="submit" aria-disabled={busy} className="button button-small min-h-10 sm:justify-self-start">
          Make the link
        </button>
      </form>
      <p role="alert" className="field-error">
        {result.error}
      </p>
      <div role="status">
        {result.link && (
          <div className="mt-4 flex flex-wrap items-center justify-between gap-3 rounded-control bg-tint p-3">
            <p className="min-w-0 font-mono text-sm select-all">{result.link.url}</p>
            <CopyButton text={result.link.url}>Copy the link</CopyButton>
          </div>
        )}
      </div>
      {!hasSiteUrl && (
        <p className="notice mt-4">
          These links lead to this server’s own address. Share none until <PublicAddressLink /> is set.
        </p>
      )}
    </Panel>
  );
}
