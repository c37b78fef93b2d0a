import { eventMailContentOf } from '../audience/events/message';
import { mailingContentOf } from '../audience/mailing-message';
import { mailingQueue } from '../audience/mailing-queue';
import type { Queue } from '../delivery/attempt';
import { changeNoticeQueues } from '../delivery/connections/tell-admins';
import { invitationQueues } from '../delivery/invitation-mail';
import { leadQueue } from '../delivery/lead-queue';
import { startWorker, type Worker } from '../delivery/worker';
import { requestMailQueues } from '../documents/request-mail';
import { visitorMail } from '../intake/visitor-mail';
import { noticeQueues } from '../routing/notice-queue';
import { eventIdOf } from '../store/mail-schema';
import type { Context } from './context';

/** Sends everything that is queued. When a connection changes, a new worker takes over from the one before. */
export function startOutbox(context: Context): Worker {
  const { store, connections, log } = context;
  function start() {
    for (const { name, problem } of connections.destinations())
      if (problem) log.warn({ destination: name, problem: 'paused', cause: problem }, 'destination needs attention');
    return startWorker(store, queuesOf(context), log);
  }
  let worker: Worker | undefined = start();
  let stopped: Promise<unknown> = Promise.resolve();
  const stop = () => {
    stopped = Promise.all([stopped, worker?.stop()]);
    worker = undefined;
    return stopped;
  };
  connections.onChange(() => {
    if (!worker) return;
    log.info('connections changed');
    stop();
    worker = start();
  });
  return { wake: () => worker?.wake(), stop: async () => void (await stop()) };
}

function queuesOf(context: Context): Queue[] {
  const { store, site, siteUrl, connections, events } = context;
  const mail = connections.mail();
  // One that cannot be used here gets no queue, so its leads wait and use up no attempts.
  const usable = connections.destinations().filter(({ problem }) => !problem);
  const toVisitors = mail ? visitorMail(mail, store, site.shared, siteUrl, events) : [];
  const mailings =
    mail &&
    mailingQueue(store, mail, (mailing) =>
      eventIdOf(mailing) ? eventMailContentOf(context, mailing) : mailingContentOf(site.served(), mailing, siteUrl()),
    );
  return [
    ...[...usable, ...toVisitors].map((destination) => leadQueue(store, destination)),
    ...noticeQueues(context),
    ...requestMailQueues(context),
    ...changeNoticeQueues(context),
    ...invitationQueues(context),
    ...(mailings ? [mailings] : []),
  ];
}
