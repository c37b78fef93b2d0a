import { createHash } from 'node:crypto';
import { sendersOfTexts } from '../leads/queries/spam';
import { emailKey, foldText } from '../store/keys';
import type { HoldReason, NewLead } from '../store/records';
import { clockSlackMs, type Db, dayMs, timestamp } from '../store/schema';
import { createFloodDetector } from './flood';

/** Matches links in BBCode, HTML or Markdown. Bare URLs are allowed, because security analysts often paste them. */
const linkMarkup = /\[(?:url|link)(?:=|\]\s{0,9}(?:https?:|www\.))|<a\s[^<>]{0,200}href\s{0,9}=|\]\(https?:\/\//i;

/** A shorter message never counts as repeated text, because real people do write the same short sentence. */
const minRepeatedLength = 40;
const sendersPerText = 5;

/**
 * Returns a function that marks likely spam as held. If the rate limit is off (`leadsPerMinute` is 0), bulk submissions
 * are expected, so floods and repeated text are not checked.
 */
export function createSpamFilter(leadsPerMinute: number) {
  const floodDetector = createFloodDetector(leadsPerMinute);

  return async (trx: Db, arrived: NewLead[]): Promise<NewLead[]> => {
    const leads = leadsPerMinute ? arrived.map((lead) => ({ ...lead, textHash: textHashOf(lead) })) : arrived;
    const isRepeated = await createRepeatedTextCheck(trx, leads);
    const isFlood = floodDetector(trx);

    const classified: NewLead[] = [];
    for (const lead of leads) {
      let reason: HoldReason | undefined = lead.held ? 'trap' : undefined;
      if (Object.values(lead.fields).some((value) => linkMarkup.test(value))) reason ??= 'link-markup';
      if (isRepeated(lead)) reason ??= 'repeated-text';
      if (leadsPerMinute && (await isFlood(lead, reason !== undefined))) reason ??= 'flood';
      classified.push(reason ? { ...lead, held: true, heldReason: reason } : lead);
    }
    return classified;
  };
}

/** A hash that is the same for messages that differ only in letter case, spacing or punctuation. */
function textHashOf({ fields: { message = '' } }: NewLead): string | undefined {
  const text = foldText(message).replace(/[^\p{L}\p{M}\p{N}]+/gu, '');
  return text.length < minRepeatedLength ? undefined : createHash('sha256').update(text).digest('base64url');
}

async function createRepeatedTextCheck(trx: Db, leads: NewLead[]) {
  const hashes = leads.flatMap(({ textHash }) => textHash ?? []);
  const lastDay = { since: timestamp(-dayMs), before: timestamp(clockSlackMs) };
  const senders = await sendersOfTexts(trx, hashes, lastDay, sendersPerText);
  return ({ textHash = '', fields }: NewLead) =>
    (senders.get(textHash)?.add(emailKey(fields.email ?? '')).size ?? 0) >= sendersPerText;
}
