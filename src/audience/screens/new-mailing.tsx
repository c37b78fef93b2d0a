import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { Action } from '../../desk/ui/action';
import { api, type Outputs, queryString, urlOf, useApi } from '../../desk/ui/api';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Select } from '../../desk/ui/field';
import { formatCount, formatNumber } from '../../desk/ui/format';
import { PublicAddressLink } from '../../desk/ui/public-address-link';
import { Panel } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { Loaded } from '../../desk/ui/states';
import { durationOf } from './duration';

type Mailings = Outputs['mailings']['list'];

/** The choices are kept in the URL, so that they survive a reload and an article can link here. */
export function NewMailing({ articles, perMinute, localLinks }: Mailings) {
  const { labels } = useSession();
  const [searchParams, setSearchParams] = useSearchParams();
  const article = articles.find(({ slug }) => slug === searchParams.get('article'))?.slug ?? '';
  const lists = Object.keys(labels.lists);
  const list = lists.find((id) => id === searchParams.get('list')) ?? lists[0] ?? '';
  const whole = searchParams.get('whole') === 'true' ? 'true' : '';
  const choose = (change: object) =>
    setSearchParams(queryString({ article, list, whole, ...change }), { replace: true });

  return (
    <Panel title="New mailing">
      <div className="grid gap-3 md:grid-cols-3 xl:grid-cols-[minmax(0,2fr)_minmax(0,1fr)_minmax(0,1fr)]">
        <Select
          label="Article"
          none="Choose a published article"
          options={Object.fromEntries(articles.map(({ slug, title }) => [slug, title]))}
          value={article}
          onChange={({ target }) => choose({ article: target.value })}
        />
        <Select
          label="List"
          options={labels.lists}
          value={list}
          onChange={({ target }) => choose({ list: target.value })}
        />
        <Select
          label="The mail carries"
          none="A summary and a link"
          options={{ true: 'The whole article' }}
          value={whole}
          onChange={({ target }) => choose({ whole: target.value })}
        />
      </div>
      {article && (
        <div className="mt-5">
          <Draft
            key={`${list} ${article} ${whole}`}
            mailing={{ article, list, ...(whole && { whole }) }}
            {...{ perMinute, localLinks }}
            onSent={() => choose({ article: '' })}
          />
        </div>
      )}
    </Panel>
  );
}

interface DraftProps extends Pick<Mailings, 'perMinute' | 'localLinks'> {
  mailing: { article: string; list: string; whole?: string };
  onSent(): void;
}

function Draft({ mailing, perMinute, localLinks, onSent }: DraftProps) {
  const { me, labels } = useSession();
  const result = useApi(api.mailings.draft, mailing);
  const [confirming, setConfirming] = useState(false);

  const test = async () => `Sent a test to ${(await api.mailings.sendTest.call(mailing)).to}.`;
  async function send() {
    const { queued } = await api.mailings.send.call(mailing);
    onSent();
    return queued
      ? `Queued for ${formatCount(queued, 'subscriber')}.`
      : 'It had already been sent, so nothing was queued.';
  }

  return (
    <Loaded result={result}>
      {({ subject, text, isCut, mailable, lacking }) => (
        <div className="grid items-start gap-x-3 gap-y-5 md:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]">
          <div>
            <div className="overflow-clip rounded-control border border-line">
              <p className="border-line border-b px-3 py-2 text-sm">
                <span className="text-muted">Subject:</span> {subject}
              </p>
              <iframe
                key={text}
                title="Preview of the mail"
                src={urlOf(api.mailings.preview, mailing)}
                sandbox="allow-same-origin"
                className={`block w-full ${mailing.whole ? 'h-[75dvh]' : 'h-136 xl:h-116'}`}
              />
            </div>
            <details className="mt-3 text-sm">
              <summary className="cursor-pointer font-medium">The text version</summary>
              <p className="mt-2 wrap-anywhere whitespace-pre-wrap text-muted">{text}</p>
            </details>
          </div>
          <div className="grid gap-3 text-sm">
            <div role="status">
              <p className="font-semibold text-h3">{formatCount(lacking, 'subscriber')}</p>
              <p className="mt-1 text-muted">
                {mailable === 0
                  ? 'Nobody on this list may be mailed yet.'
                  : lacking === 0
                    ? 'Everyone on this list has it, or it is on its way to them.'
                    : `will get it${perMinute ? `, in ${durationOf(lacking, perMinute)}` : ''}.`}
                {lacking > 0 &&
                  lacking < mailable &&
                  ` Left out, as they have it or it is on its way: ${formatNumber(mailable - lacking)}.`}
              </p>
            </div>
            {isCut && (
              <p className="notice">
                Gmail would cut off a mail this long, so it stops earlier, with a button that leads to the rest.
              </p>
            )}
            {localLinks && (
              <p className="notice">
                Its links lead to {localLinks}, until <PublicAddressLink /> is set.
              </p>
            )}
            {perMinute && me.email && (
              <Action run={test} className="button button-outline">
                Send me a test
              </Action>
            )}
            {perMinute && lacking > 0 && (
              <button type="button" onClick={() => setConfirming(true)} className="button">
                Send to the list
              </button>
            )}
            {perMinute && (
              <p className="text-muted">
                {me.email
                  ? `A test goes to ${me.email}. Its Unsubscribe link is only a sample.`
                  : 'The shared token has no address. Sign in as yourself to get a test.'}
              </p>
            )}
          </div>
          {confirming && (
            <ConfirmDialog
              title={`Send to ${formatCount(lacking, 'subscriber')}?`}
              labels={['Not yet', 'Send', 'Queueing…']}
              run={send}
              onClose={() => setConfirming(false)}
            >
              <p>
                “{subject}” goes to the list {labels.lists[mailing.list]},{' '}
                {mailing.whole ? 'with its text' : 'as a summary and a link'}. You can pause it, but what has gone
                cannot be called back.
              </p>
            </ConfirmDialog>
          )}
        </div>
      )}
    </Loaded>
  );
}
