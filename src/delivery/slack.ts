import { z } from 'zod';
import type { SendOutcome } from '../mail/outcome';
import { webAddress } from '../settings/values';
import { describeDestination } from './destination';
import { type Notice, noticeMapping, noticeOf } from './notice';
import { type HttpReply, isBusy, postJson, retryLater, secretsIn } from './post';

/** Posts a short notice to a Slack incoming webhook. */
export const slack = describeDestination({
  name: 'slack',
  label: 'Slack',
  summary: 'Tells a channel of each new lead, with a link to the desk.',
  variables: z.object({ SLACK_WEBHOOK_URL: webAddress.optional() }),
  turnedOnBy: 'SLACK_WEBHOOK_URL',
  methods: [
    {
      id: 'webhook',
      label: 'Incoming webhook',
      steps: [
        'At api.slack.com/apps, create an app for your workspace, and turn on its Incoming Webhooks.',
        'Add a webhook for the channel that should hear of leads, and copy its address.',
      ],
      fields: [
        {
          name: 'SLACK_WEBHOOK_URL',
          label: 'Webhook address',
          placeholder: 'https://hooks.slack.com/services/…',
          secret: true,
          address: true,
        },
      ],
    },
  ],
  defaultForms: 'sales',
  mapping: noticeMapping,
  isNoticeOnly: true,
  erasureAdvice: 'Have an admin of the workspace delete their notices in Slack (slack) too.',
  connect({ SLACK_WEBHOOK_URL: url }, options) {
    if (!url) return undefined;
    const notify = async (notice: Notice) => {
      const reply = await postJson(url, {}, messageOf(notice), options);
      return reply.kind === 'reply' ? classifyReply(reply) : reply;
    };
    return {
      gapMs: 1000,
      secrets: secretsIn(url),
      addresses: { SLACK_WEBHOOK_URL: url },
      notify,
      send: async (lead) => notify(await noticeOf(lead, options)),
    };
  },
});

/** Typed text goes only in `plain_text`, where `<!channel>` notifies nobody. */
const plain = (text: string) => ({ type: 'plain_text', text, emoji: false });
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function messageOf({ title, facts, link }: Notice) {
  const lines = facts.map(({ label, value }) => `${label}: ${value}`);
  return {
    // Slack shows `text` in push notifications.
    text: escaped([title, ...lines.slice(0, 1)].join('. ')),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: 'section', text: plain(title), ...(lines.length > 0 && { fields: lines.map(plain) }) },
      { type: 'section', text: { type: 'mrkdwn', text: `<${link}|Open in the desk>` } },
    ],
  };
}

function classifyReply(reply: HttpReply): SendOutcome {
  const { status, body } = reply;
  if (isBusy(reply)) return retryLater('Slack', reply);
  if (status === 200 && body.trim() === 'ok') return { kind: 'delivered' };
  if (status < 400) return { kind: 'unconfirmed', reason: `Slack answered ${status}, but not "ok".` };
  const reason = `Slack answered ${status} (${/^\w{1,60}$/.exec(body.trim()) ?? 'no reason'}).`;
  // Only a 400 is about this message. Any other status means that the webhook or its channel is gone.
  if (status === 400) return { kind: 'failed', reason };
  return {
    kind: 'failed',
    reason: `${reason} Check the address, and that its channel is still open.`,
    pause: 'account',
  };
}
