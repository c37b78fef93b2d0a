import type { FastifyInstance } from 'fastify';
import type { Context } from '../../app/context';
import { knownLanguage, wordsIn } from '../../content/languages/languages';
import { fill } from '../../lib/placeholders';
import { linkPage, notice } from '../../publishing/link-pages';
import { eventIdOf } from '../../store/mail-schema';
import { findEvent } from '../queries/events';
import { findCopyByToken, registrationOf, stopMail } from '../queries/registrants';
import { readToken } from '../subscription-links';

/** Mail that has already been sent links here, so never change it. */
const stopRoute = '/subscriptions/stop';

export const stopPath = (token: string, language?: string) =>
  `${stopRoute}?${new URLSearchParams({ token, ...(language && { language }) })}`;

/** The page on which a registrant stops mail about one event. They stay registered. */
export async function stopPage(app: FastifyInstance, context: Context): Promise<void> {
  const { site, store } = context;
  linkPage(app, context, stopRoute, async (query, isPost) => {
    const language = knownLanguage(site.shared(), query.language);
    const { events: texts, forms, subscriptions } = wordsIn(site.shared(), language);
    const token = readToken(query.token) ?? '';
    if (isPost) await stopMail(store.db, token);
    const copy = await findCopyByToken(store.db, token);
    const event = copy && (await findEvent(store.db, `${eventIdOf(copy)}`));
    if (!event)
      return { status: 404, page: { ...notice(forms.links.title, subscriptions.unsubscribe.unknown), language } };

    const named = (text: string) => fill(text, { event: event.details.title });
    if (!(await registrationOf(store.db, event.id, copy.emailKey)))
      return { page: { ...notice(texts.stoppedTitle, named(texts.stoppedText)), language } };
    const action = { label: texts.stopButton, url: stopPath(token, language) };
    return { page: { ...notice(texts.stopTitle, named(texts.stopText)), language, action } };
  });
}
