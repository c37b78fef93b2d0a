import { z } from 'zod';
import type { SendOutcome } from '../mail/outcome';
import { webAddress } from '../settings/values';
import { describeDestination } from './destination';
import { type Notice, noticeMapping, noticeOf } from './notice';
import { type HttpReply, isBusy, isEndpointRefused, jsonOf, postJson, retryLater, secretsIn } from './post';

/** Posts a short notice to a Microsoft Teams workflow. */
export const teams = describeDestination({
  name: 'teams',
  label: 'Microsoft Teams',
  summary: 'Tells a channel of each new lead, with a link to the desk.',
  variables: z.object({ TEAMS_WEBHOOK_URL: webAddress.optional() }),
  turnedOnBy: 'TEAMS_WEBHOOK_URL',
  methods: [
    {
      id: 'workflow',
      label: 'Workflow',
      steps: [
        'In Teams, open the menu of the channel that should hear of leads, and choose Workflows.',
        'Add the workflow that posts to a channel when a webhook request is received, and copy its address.',
      ],
      fields: [
        { name: 'TEAMS_WEBHOOK_URL', label: 'Workflow address', placeholder: 'https://…', secret: true, address: true },
      ],
    },
  ],
  defaultForms: 'sales',
  mapping: noticeMapping,
  isNoticeOnly: true,
  erasureAdvice: "Have the team's owner delete their notices in Microsoft Teams (teams) too.",
  connect({ TEAMS_WEBHOOK_URL: url }, options) {
    if (!url) return undefined;
    const notify = async (notice: Notice) => {
      const reply = await postJson(url, {}, messageOf(notice), options);
      return reply.kind === 'reply' ? classifyReply(reply) : reply;
    };
    return {
      gapMs: 250,
      secrets: secretsIn(url),
      addresses: { TEAMS_WEBHOOK_URL: url },
      notify,
      send: async (lead) => notify(await noticeOf(lead, options)),
    };
  },
});

/** Uses RichTextBlock, because a TextBlock would render any Markdown that a visitor typed. */
const line = (...runs: object[]) => ({
  type: 'RichTextBlock',
  inlines: runs.map((run) => ({ type: 'TextRun', ...run })),
});

const messageOf = ({ title, facts, link }: Notice) => ({
  type: 'message',
  attachments: [
    {
      contentType: 'application/vnd.microsoft.card.adaptive',
      content: {
        type: 'AdaptiveCard',
        version: '1.4',
        body: [
          line({ text: title, weight: 'Bolder' }),
          ...facts.map(({ label, value }) => line({ text: `${label}: `, isSubtle: true }, { text: value })),
        ],
        actions: [{ type: 'Action.OpenUrl', title: 'Open in the desk', url: link }],
      },
    },
  ],
});

const errorReply = z.object({ error: z.object({ code: z.string() }) });

function classifyReply(reply: HttpReply): SendOutcome {
  const { status } = reply;
  if (isBusy(reply)) return retryLater('Teams', reply);
  if (status === 202) return { kind: 'delivered' };
  if (status < 400 && !isEndpointRefused(reply)) {
    return { kind: 'unconfirmed', reason: `Teams answered ${status}, where a workflow answers 202.` };
  }
  const code = errorReply.safeParse(jsonOf(reply)).data?.error.code ?? 'no reason';
  const reason = `Teams answered ${status} (${code}).`;
  if (status === 413 || code === 'InvalidRequestContent') return { kind: 'failed', reason };
  // Every notice has the same shape, so any other refusal is about the workflow.
  return { kind: 'retry', reason: `${reason} Check the address, and that the workflow is on.`, pause: 'account' };
}
