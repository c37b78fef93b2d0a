import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { pauseOrResume } from '../delivery/attempt';
import { watchForBlock } from '../delivery/blocked-account';
import { cutPauseShort, isWaiting, readPauses } from '../delivery/queries/pauses';
import { cutOffTwice, maxCutOffs, settlementOf } from '../delivery/retries';
import { outcomeOf, type SendOutcome } from '../mail/outcome';
import { type Mailer, openMailer, smtpSecrets, timeLimitMs } from '../mail/smtp';
import { listAccount, type MailSettings } from '../settings/mail';
import type { Mailing } from '../store/mail-schema';
import { listMail } from '../store/mail-schema';
import type { Store } from '../store/store';
import { type MailingContent, mailingMessage } from './mailing-message';
import {
  type CopyClaim,
  claimCopy,
  hasDueCopy,
  leadMailIsWaiting,
  leadMailsInLastMinute,
  reopenCopy,
  settleCopy,
} from './queries/mailing-outbox';
import { openMailings } from './queries/mailings';
import { markBounced } from './queries/subscriber-writes';

interface Needs {
  store: Store;
  mail: MailSettings;
  log: Logger;
  /** As it is published now, so that a correction reaches the copies that still wait. Nothing once it is withdrawn. */
  issueOf(mailing: Mailing): MailingContent | undefined;
}

const idleMs = 1000;
const behindLeadMs = 200;
/** Outlasts any send, so it needs no renewing. */
const leaseMs = timeLimitMs + 20_000;

/** Sends the lists' mail one copy at a time, at the set rate, whenever no lead's mail is waiting. */
export function startListSender({ store, mail, log, issueOf }: Needs) {
  const { db } = store;
  const account = listAccount(mail);
  const watch = watchForBlock();
  const stopping = new AbortController();
  let mailer: Mailer | undefined;

  function hangUp() {
    mailer?.close();
    mailer = undefined;
    return idleMs;
  }

  /** During a pause the newest mailing goes first, because what is left of an older one may be refused for itself. */
  async function nextWork(isProbe: boolean) {
    const mailings = await openMailings(db);
    for (const mailing of isProbe ? mailings.toReversed() : mailings) {
      const issue = issueOf(mailing);
      if (issue && (await hasDueCopy(db, mailing))) return { mailing, issue };
    }
  }

  async function send(issue: MailingContent, claim: CopyClaim, isProbe: boolean): Promise<SendOutcome> {
    if (claim.cutOffs >= maxCutOffs) return cutOffTwice;
    mailer ??= openMailer(account, { pool: true });
    const sent = await mailer.send(issue.shared.vendor, mailingMessage(issue, claim));
    if (sent.kind === 'failed' && sent.noSuchAddress) await markBounced(db, claim.email);
    // A failure that names no recipient would hit every other copy too, so the whole list pauses.
    const isGeneral = (sent.kind === 'retry' || sent.kind === 'cut-off') && sent.refusals.length === 0;
    if (isGeneral) return { ...sent, pause: sent.pause ?? 'rate' };
    const { article, emailKey: person } = claim;
    return watch(sent, { id: `${article} ${person}`, person, isProbe, reopen: () => reopenCopy(db, claim) });
  }

  /** Sends a copy if it may, and says how long to wait before the next. */
  async function step(): Promise<number> {
    const [pause] = await readPauses(db, listMail);
    const isProbe = pause !== undefined;
    const work = await nextWork(isProbe);
    if (!work || (pause && isWaiting(pause))) return hangUp();
    if (await leadMailIsWaiting(db, mail.visitorMailsPerHour)) return behindLeadMs;
    // A provider's limit is for the whole account, so the list gets what lead mail leaves of it.
    const perMinute = mail.listMailsPerMinute - (mail.listUrl ? 0 : await leadMailsInLastMinute(db));
    if (perMinute <= 0) return idleMs;
    const gapMs = Math.round(60_000 / perMinute);

    const claim = await claimCopy(store, work.mailing, gapMs, leaseMs);
    if (claim === 'skipped') return 0;
    if (!claim) return Math.min(gapMs / 10, idleMs);
    const claimedAt = performance.now();

    const outcome = await outcomeOf({ secrets: smtpSecrets(account) }, () => send(work.issue, claim, isProbe));
    const settlement = settlementOf(claim, outcome);
    await settleCopy(db, claim, settlement);
    await pauseOrResume({ store, log }, listMail, outcome, isProbe);
    if (outcome.kind !== 'delivered') log.warn(work.mailing, `list mail ${settlement.state}`);
    return gapMs - (performance.now() - claimedAt);
  }

  async function run() {
    let isFirst = true;
    let storeWasDown = false;
    while (!stopping.signal.aborted) {
      let waitMs = idleMs;
      try {
        // A restart may have brought mended settings, so a pause is cut short.
        if (isFirst) await cutPauseShort(db, listMail);
        isFirst = false;
        waitMs = await step();
        storeWasDown = false;
      } catch (err) {
        if (!storeWasDown) log.error({ err, destination: listMail }, 'outbox unavailable');
        storeWasDown = true;
      }
      await sleep(Math.max(1, Math.ceil(waitMs)), undefined, stopping).catch(() => {});
    }
    hangUp();
  }

  const finished = run();
  return {
    /** Waits for the copy that is under way. */
    stop() {
      stopping.abort();
      return finished;
    },
  };
}
