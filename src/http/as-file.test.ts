import { parse } from 'content-disposition';
import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { asFile } from './as-file';

test.for(['leads.csv', 'résumé.pdf', 'बायोडाटा (1).pdf', `Anil's "CV"; 100%20.pdf`, '履歴書😀.docx'])(
  'a download keeps the name %s, in a header that is plain ASCII',
  async (name) => {
    const server = Fastify().get('/', (_request, reply) => asFile(reply, name).send('text'));
    const header = String((await server.inject('/')).headers['content-disposition']);
    expect(header).toMatch(/^[ -~]+$/);
    expect(parse(header)).toMatchObject({ type: 'attachment', parameters: { filename: name } });
  },
);
