import { expect, test } from 'vitest';
import { fixturePage, writeDocuments } from '../../../test/support/documents';
import { linkIn } from '../../../test/support/mail';
import { runCli, serve } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { refusal, shared } from '../../../test/support/shared-documents';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { scratchEnv, scratchFolder } from '../../../test/support/stores';
import { postLead, postPlainForm } from '../../../test/support/submissions';

const table = (texts) => Object.entries(texts).map(([original, text]) => ({ original, text }));
const { mail, subscriptions, shell } = shared.words.en;
const importing = async (documents, env) =>
  runCli(['content', 'import', await writeDocuments(scratchFolder(), documents)], env);

const offer = (title) => {
  const page = fixturePage('/offer', title, '/offer#ask');
  return { ...page, blocks: [...page.blocks, { type: 'form', title: 'Ask', form: 'survey', anchor: 'ask' }] };
};
const documents = {
  'pages/offer.yaml': offer('Meet {name}'),
  'forms/survey.yaml': {
    kind: 'sales',
    formType: 'Survey',
    title: 'Survey',
    submit: 'Send it',
    fields: [{ name: 'email' }, { name: 'size', type: 'choice', label: 'Size', options: [{ label: 'Very big' }] }],
    consentWording: 'We keep it.',
    success: 'Got it.',
    failure: 'Lost it.',
  },
  'translations/mr-offer.yaml': {
    lang: 'mr',
    page: 'offer',
    byModel: true,
    texts: table({ 'Meet {name}': '{name} भेटा', 'A page for tests.': 'चाचणी', Onward: 'पुढे', Ask: 'विचारा' }),
  },
  'translations/mr.yaml': {
    lang: 'mr',
    texts: table({
      Survey: 'सर्वेक्षण',
      'Very big': 'खूप मोठा',
      'We keep it.': 'आम्ही ठेवतो.',
      'Got it.': 'मिळाले.',
      [refusal.email]: 'पत्ता चुकीचा',
      [shell.byModel]: 'मॉडेलचे भाषांतर:',
      [mail.lead.text]: 'आभार.',
      [mail.confirm.notYou]: 'दुर्लक्ष करा.',
      [subscriptions.confirm.doneTitle]: 'पुष्टी झाली',
    }),
  },
};

test('a translated page keeps its language from the form to the mail, and check notices a changed original', async () => {
  const smtp = await startTestSmtp();
  const env = { ...(await scratchEnv()), ...smtp.env };
  expect(await importing(documents, env)).toMatchObject({ code: 0 });
  const { url } = await serve(env);
  const textAt = async (path, options?) => (await fetch(new URL(path, url), options)).text();

  const [english, marathi] = [await textAt('/offer'), await textAt('/mr/offer')];
  for (const page of [english, marathi])
    for (const [lang, path] of Object.entries({ en: '/offer', mr: '/mr/offer', 'x-default': '/offer' }))
      expect(page).toContain(`rel="alternate" hrefLang="${lang}" href="${shared.vendor.url}${path}"`);
  expect(english).toContain('href="/mr/offer" lang="mr" hrefLang="mr"');
  for (const part of ['<html lang="mr-IN"', `${shared.vendor.name} भेटा`, 'href="/mr/offer#ask"', 'मॉडेलचे भाषांतर:'])
    expect(marathi).toContain(part);
  expect(marathi).toMatch(/value="Very big"[^>]*>खूप मोठा</);

  const sent = { form: 'survey', page: '/mr/offer', email: 'asha@example.com', size: 'Very big' };
  expect((await postLead(url, { ...sent, email: 'asha' })).errors).toEqual({ email: 'पत्ता चुकीचा' });
  expect(await (await postPlainForm(url, { ...sent, email: 'asha' })).text()).toContain('सर्वेक्षण');
  expect(await textAt((await postPlainForm(url, sent)).headers.get('location'))).toContain('मिळाले.');
  expect(JSON.parse((await runCli(['leads', 'export'], env)).stdout)).toMatchObject([
    {
      formType: 'Survey',
      fields: { size: 'Very big' },
      source: { language: 'mr' },
      consent: { wording: 'आम्ही ठेवतो.' },
    },
  ]);

  const brokenLink = await textAt('/forms/survey/download?token=cut&language=mr');
  for (const part of ['<html lang="mr-IN"', 'href="/forms/survey?language=mr"']) expect(brokenLink).toContain(part);

  await postLead(url, { form: 'subscribe', page: '/mr/offer', email: 'reader@example.com' });
  await eventually(() => {
    expect(smtp.to('asha@example.com')[0].text).toContain('आभार.');
    expect(smtp.to('reader@example.com')[0].text).toContain('दुर्लक्ष करा.');
  });
  expect(await textAt(linkIn(smtp.to('reader@example.com')[0], 'confirm'), { method: 'POST' })).toContain('पुष्टी झाली');

  const findings = async () =>
    (await runCli(['check'], env)).stdout.match(/^.*Marathi.*\n(?: {4}.*\n)*? {4}- Marathi: offer page/gm);
  expect(await findings()).toEqual([expect.stringContaining('A language model wrote the Marathi')]);
  const reviewed = { ...documents['translations/mr-offer.yaml'], reviewed: true };
  await importing({ 'pages/offer.yaml': offer('Reworded'), 'translations/mr-offer.yaml': reviewed }, env);
  expect(await findings()).toEqual([expect.stringContaining('Marathi pages are shown in English')]);
  await eventually(async () => expect(await textAt('/mr/offer')).toContain('<title>Reworded'));
  expect(await textAt('/mr/offer')).not.toContain('मॉडेलचे भाषांतर:');
}, 180_000);

test('a translation that loses or garbles a placeholder is refused at that text', async () => {
  const texts = table({ '{count} seconds': 'काही सेकंद', 'Why {name}': '{naam} का' });
  const { stderr } = await importing({ 'translations/mr.yaml': { lang: 'mr', texts } }, await scratchEnv());
  expect(stderr).toContain('texts > 1 > text: {count} is missing');
  expect(stderr).toContain('texts > 2 > text: {naam} is not a placeholder');
});
