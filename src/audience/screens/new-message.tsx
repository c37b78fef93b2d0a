import { useEffect, useState } from 'react';
import { Action } from '../../desk/ui/action';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { ConnectMail } from '../../desk/ui/connect-mail';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Field } from '../../desk/ui/field';
import { formatCount, formatNumber } from '../../desk/ui/format';
import { PublicAddressLink } from '../../desk/ui/public-address-link';
import { Panel } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { Loaded } from '../../desk/ui/states';
import { placeholdersIn } from '../../lib/placeholders';
import type { Message } from '../events/message';
import { durationOf } from './duration';

interface NewMessageProps extends Pick<Outputs['events']['get'], 'perMinute' | 'localLinks'> {
  id: string;
  message: Message;
  /** Null once it has been sent. */
  onChange(message: Message | null): void;
}

const typingPauseMs = 250;

/** The preview follows the typing after a pause, so that a word makes one request. */
function usePreview(id: string, { subject, text, withDetails }: Message) {
  const [settled, setSettled] = useState({ subject, text, withDetails });
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ subject, text, withDetails }), typingPauseMs);
    return () => clearTimeout(timer);
  }, [subject, text, withDetails]);
  return useApi(api.events.draft, { id, ...settled });
}

export function NewMessage({ id, message, onChange, perMinute, localLinks }: NewMessageProps) {
  const { me } = useSession();
  const preview = usePreview(id, message);
  const [confirming, setConfirming] = useState(false);
  const { mailable, lacking = 0 } = preview.data ?? {};
  const change = (part: Partial<Message>) => onChange({ ...message, ...part });
  const [placeholder] = placeholdersIn(`${message.subject} ${message.text}`);

  const test = async () => `Sent a test to ${(await api.events.sendTest.call({ id, ...message })).to}.`;
  async function send() {
    const { queued } = await api.events.send.call({ id, ...message });
    onChange(null);
    return queued
      ? `Queued for ${formatCount(queued, 'registrant')}.`
      : 'It had already been sent, so nothing was queued.';
  }

  return (
    <Panel title="Mail the registrants">
      <div className="grid items-start gap-6 lg:grid-cols-2">
        <form
          className="grid gap-3 text-sm"
          onSubmit={(event) => {
            event.preventDefault();
            setConfirming(true);
          }}
        >
          <Field
            label="Subject"
            required
            maxLength={150}
            autoComplete="off"
            value={message.subject}
            onChange={({ target }) => change({ subject: target.value })}
          />
          <div>
            <label htmlFor="event-message" className="field-label">
              Message
            </label>
            <textarea
              id="event-message"
              required
              rows={8}
              className="control"
              value={message.text}
              onChange={({ target }) => change({ text: target.value })}
            />
          </div>
          {placeholder && (
            <p className="notice">Everyone gets the same words, so {`{${placeholder}}`} goes out as it is typed.</p>
          )}
          <label className="flex items-start gap-2">
            <input
              type="checkbox"
              checked={message.withDetails}
              onChange={({ target }) => change({ withDetails: target.checked })}
              className="mt-0.5 size-4 flex-none"
            />
            Add the event’s details: its time, link and calendar file or, once it is over, its recording
          </label>
          {mailable !== undefined && (
            <p role="status" className="text-muted">
              <b className="font-semibold text-fg text-h4">{formatCount(lacking, 'registrant')}</b>{' '}
              {mailable === 0
                ? 'so far, so there is nobody to mail.'
                : `will get it${perMinute && lacking ? `, in ${durationOf(lacking, perMinute)}` : ''}.`}
              {lacking < mailable &&
                ` Left out, as they have it or it is on its way: ${formatNumber(mailable - lacking)}.`}
            </p>
          )}
          {perMinute ? (
            <div className="flex flex-wrap gap-3">
              {lacking > 0 && (
                <button type="submit" className="button">
                  Send to the registrants
                </button>
              )}
              {me.email && (
                <Action run={test} className="button button-outline">
                  Send me a test
                </Action>
              )}
            </div>
          ) : (
            <p className="notice">
              No mail is set up, so no message or reminder can be sent. <ConnectMail />
            </p>
          )}
          {perMinute && localLinks && (
            <p className="notice">
              Its links lead to {localLinks}, until <PublicAddressLink /> is set.
            </p>
          )}
        </form>
        <Loaded result={preview}>
          {({ subject, text, files }) => (
            <section
              aria-label="Preview of the mail"
              className="min-w-0 rounded-control border border-line text-sm wrap-anywhere"
            >
              <p className="border-line border-b px-3 py-2">
                <span className="text-muted">Subject:</span> {subject}
              </p>
              <p className="whitespace-pre-wrap p-3">{text}</p>
              {files.map((file) => (
                <p key={file} className="border-line border-t px-3 py-2">
                  <span className="text-muted">Attached:</span> {file}
                </p>
              ))}
            </section>
          )}
        </Loaded>
      </div>
      {confirming && (
        <ConfirmDialog
          title={`Send to ${formatCount(lacking, 'registrant')}?`}
          labels={['Not yet', 'Send', 'Queueing…']}
          run={send}
          onClose={() => setConfirming(false)}
        >
          <p>
            “{message.subject}” goes to each address once. You can pause it, but what has gone cannot be called back.
          </p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
