import type { FastifyReply } from 'fastify';
import type { FieldErrors } from '../../forms/fields';
import type { FormReply } from '../../forms/reply';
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

/**
 * Sends an error response. A JSON client gets the errors. A browser gets the form again with its values filled in, or a
 * notice page if the values are unknown.
 */
export function refuse(reply: FastifyReply, site: Site, status: number, errors: FieldErrors, form?: FormReply) {
  reply.code(status);
  if (wantsJson(reply.request)) return reply.send({ errors });
  return sendPage(
    reply,
    site,
    form ?? { kind: 'notice', title: 'Your form was not sent', text: Object.values(errors).join(' ') },
  );
}
