import type { Queue } from '../delivery/attempt';
import { watchForBlock } from '../delivery/blocked-account';
import { reopen } from '../delivery/queries/leases';
import { type Mailer, openMailer, smtpSecrets } from '../mail/smtp';
import { listAccount, type MailSettings } from '../settings/mail';
import { listMail, type Mailing } from '../store/mail-schema';
import type { Store } from '../store/store';
import { type EventMailContent, registrantMessage } from './events/message';
import { type MailingContent, mailingMessage } from './mailing-message';
import {
  type CopyClaim,
  claimCopy,
  hasDueCopy,
  leadMailIsWaiting,
  leadMailsInLastMinute,
} from './queries/mailing-outbox';
import { openMailings } from './queries/mailings';
import { markBounced } from './queries/subscriber-writes';

type Content = MailingContent | EventMailContent;

const idleMs = 1000;
const behindLeadMailMs = 200;

/**
 * The copies of all mailings, sent one at a time at the configured rate, whenever no mail about a lead is waiting.
 * `contentOf` is called for each copy, so the remaining copies follow when an article or an event changes.
 */
export function mailingQueue(
  store: Store,
  mail: MailSettings,
  contentOf: (mailing: Mailing) => Content | undefined | Promise<Content | undefined>,
): Queue<CopyClaim & { content: Content }> {
  const { db } = store;
  const account = listAccount(mail);
  const watch = watchForBlock();
  let mailer: Mailer | undefined;
  let nextCopyAt = 0;

  function disconnect() {
    mailer?.close();
    mailer = undefined;
  }

  /** A probe uses the newest mailing, because the copies left in an older one may be the ones that always fail. */
  async function nextMailing(isProbe = false) {
    const mailings = await openMailings(db);
    for (const mailing of isProbe ? mailings.toReversed() : mailings) {
      const content = await contentOf(mailing);
      if (content && (await hasDueCopy(db, mailing))) return { mailing, content };
    }
  }

  return {
    name: listMail,
    gapMs: 0,
    secrets: smtpSecrets(account),
    async claim({ isProbe, leaseMs }) {
      if (nextCopyAt > performance.now()) return { waitMs: nextCopyAt - performance.now() };
      const next = await nextMailing(isProbe);
      if (!next) {
        disconnect();
        return { waitMs: idleMs };
      }
      if (await leadMailIsWaiting(db, mail.visitorMailsPerHour)) return { waitMs: behindLeadMailMs };
      // A provider's rate limit covers the whole account, so mail about leads counts against it too.
      const perMinute = mail.listMailsPerMinute - (mail.listUrl ? 0 : await leadMailsInLastMinute(db));
      if (perMinute <= 0) return { waitMs: idleMs };
      const gapMs = Math.round(60_000 / perMinute);

      const claim = await claimCopy(store, next.mailing, gapMs, leaseMs);
      if (claim === 'skipped') return { waitMs: 0 };
      if (!claim) return { waitMs: Math.min(gapMs / 10, idleMs) };
      nextCopyAt = performance.now() + gapMs;
      return [{ ...claim, content: next.content }];
    },
    async send(claim, isProbe) {
      const { content, article, emailKey, table, key } = claim;
      const message = 'event' in content ? await registrantMessage(db, content, claim) : mailingMessage(content, claim);
      mailer ??= openMailer(account, { pool: true });
      const outcome = await mailer.send(content.shared.vendor, message);
      if (outcome.kind === 'failed' && outcome.noSuchAddress) await markBounced(db, claim.email);
      // A failure that names no recipient would hit every other copy too, so all mailings pause.
      const affectsAll = (outcome.kind === 'retry' || outcome.kind === 'cut-off') && outcome.refusals.length === 0;
      if (affectsAll) return { ...outcome, pause: outcome.pause ?? 'rate' };
      const reopenCopy = () => reopen(db, { table, key: { ...key, article } });
      return watch(outcome, { id: `${article} ${emailKey}`, person: emailKey, isProbe, reopen: reopenCopy });
    },
    logFields: ({ article, list }) => ({ article, list }),
    logResult: (log, state) => state !== 'delivered' && log.warn(`list mail ${state}`),
    disconnect,
  };
}
