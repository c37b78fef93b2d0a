import type { FastifyInstance } from 'fastify';
import type { Context } from '../app/context';
import { knownLanguage, wordsIn } from '../content/languages/languages';
import { listPhrase } from '../content/list-names';
import { fill } from '../lib/placeholders';
import { linkPage, notice } from '../publishing/link-pages';
import { confirmSubscription, endSubscription, findByToken } from './queries/subscriber-writes';
import { confirmRoute, readToken, unsubscribeRoute } from './subscription-links';

const links = [
  {
    name: 'confirm',
    route: confirmRoute,
    column: 'confirm_token',
    apply: confirmSubscription,
    finalState: 'confirmed',
  },
  {
    name: 'unsubscribe',
    route: unsubscribeRoute,
    column: 'unsubscribe_token',
    apply: endSubscription,
    finalState: 'unsubscribed',
  },
] as const;

/** The confirm and unsubscribe pages. */
export async function subscriptionPages(app: FastifyInstance, context: Context): Promise<void> {
  const { site, store } = context;
  for (const link of links) {
    linkPage(app, context, link.route, async (query, isPost) => {
      const language = knownLanguage(site.shared(), query.language);
      const { subscriptions, forms } = wordsIn(site.shared(), language);
      const texts = subscriptions[link.name];
      const token = readToken(query.token);
      if (token && isPost) await link.apply(store.db, token);
      const found = token && (await findByToken(store.db, link.column, token));
      if (!found) return { status: 404, page: { ...notice(forms.links.title, texts.unknown), language } };

      const placeholders = { list: listPhrase(site.shared(), found.list, language) };
      if (found.state === link.finalState)
        return { page: { ...notice(texts.doneTitle, fill(texts.doneText, placeholders)), language } };
      const url = `${link.route}?${new URLSearchParams({ token, ...(language && { language }) })}`;
      const action = { label: texts.button, url };
      return { page: { ...notice(texts.title, fill(texts.text, placeholders)), language, action } };
    });
  }
}
