import type { FastifyReply } from 'fastify';
import { languageOfForm, wordsIn } from '../../content/languages/languages';
import type { FieldErrors } from '../../forms/fields';
import type { FormReply, NoticeReply } from '../../forms/reply';
import { sendPage, wantsJson } from '../../publishing/replies';
import type { Site } from '../../publishing/site';

export const reasons = {
  otherSite: 'This form was sent from another site. Please open our site and send it from there.',
  unknownForm: 'form must be the id of one of the forms on this site.',
  unreadable: 'The form could not be read. Send it as JSON, urlencoded or multipart data.',
  tooLarge: 'The form is too large. Please go back, shorten it and send it again.',
  overCap: (seconds: number) => `Too many forms have come from your network. Please try again in ${seconds} s.`,
  crowded: 'Many files are arriving just now, and there was no room for yours. Please send it again in a moment.',
  unavailable: 'We could not save your details just now. Please try again in a moment.',
};

/** The refusals that a visitor can meet on one of our own pages are worded in that page's language. */
function noticeFor({ request, statusCode }: FastifyReply, site: Site, errors: FieldErrors): NoticeReply {
  const language = languageOfForm(site.shared(), request.query, URL.parse(request.headers.referer ?? '')?.pathname);
  const { failed, tooLarge, shorten, unavailable } = wordsIn(site.shared(), language).replies;
  const text = statusCode === 413 ? `${tooLarge} ${shorten}` : statusCode >= 500 && unavailable;
  return language && text
    ? { kind: 'notice', language, title: failed, text }
    : { kind: 'notice', title: 'Your form was not sent', text: Object.values(errors).join(' ') };
}

/**
 * Sends an error response. A JSON client gets the errors. A browser gets the form again with its values filled in, or a
 * notice page if the values are unknown.
 */
export function refuse(reply: FastifyReply, site: Site, status: number, errors: FieldErrors, form?: FormReply) {
  reply.code(status);
  if (wantsJson(reply.request)) return reply.send({ errors });
  return sendPage(reply, site, form ?? noticeFor(reply, site, errors));
}
