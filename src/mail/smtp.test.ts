import { expect, test } from 'vitest';
import { destinationAt } from '../../test/support/mail';
import { sales, startTestSmtp } from '../../test/support/smtp-server';
import { newLead } from '../../test/support/submissions';

test.for([
  ['recipient', 450, 'retry'],
  ['recipient', 550, 'failed'],
  ['recipient', 'cut', 'retry'],
  ['recipient', 'hang', 'retry'],
  ['message', 451, 'retry'],
  ['message', 554, 'failed'],
  ['message', 'cut', 'cut-off'],
  ['message', 'hang', 'cut-off'],
])('when the answer to the %s is %s, the outcome is %s', async ([step, reply, kind]) => {
  const smtp = await startTestSmtp();
  smtp.rules[step] = () => reply;
  const patience = reply === 'hang' ? '?socketTimeout=3000' : '';
  const email = await destinationAt({ ...smtp.env, SMTP_URL: smtp.env.SMTP_URL + patience });

  expect(await email.send(await newLead())).toMatchObject({ kind, reason: expect.any(String) });
  expect(smtp.received).toHaveLength(kind === 'cut-off' ? 1 : 0);
});

test('a mail server that is down is retried', async () => {
  const smtp = await startTestSmtp();
  await smtp.stop();
  const outcome = await (await destinationAt(smtp.env)).send(await newLead());
  expect(outcome).toMatchObject({ kind: 'retry', reason: expect.stringContaining('ECONNREFUSED') });
});

test('it signs in over TLS, and a wrong password pauses the mail', async () => {
  const onAuth = ({ username, password }, _session, done) =>
    password === 'p#ss/w@rd' ? done(null, { user: username }) : done(new Error('Bad credentials'));
  const smtp = await startTestSmtp({ authOptional: false, onAuth });
  const sendWith = async (password) => {
    const SMTP_URL = smtp.env.SMTP_URL.replace('//', `//site@vendor.example:${encodeURIComponent(password)}@`);
    return (await destinationAt({ ...smtp.env, SMTP_URL })).send(await newLead());
  };

  expect(await sendWith('p#ss/w@rd')).toMatchObject({ kind: 'delivered' });
  expect(await sendWith('hunter2')).toMatchObject({
    kind: 'retry',
    pause: 'account',
    reason: 'The mail server answered: 535 Bad credentials',
  });
});

test.for([
  ['onRcptTo', 553, '5.7.1 <site@vendor.example>: Sender address rejected: not owned by user site'],
  ['onRcptTo', 554, '5.7.1 <unknown[192.0.2.1]>: Client host rejected: Access denied'],
  ['onRcptTo', 550, 'Sender verify failed'],
  ['onData', 554, '5.2.252 SendAsDenied'],
  ['onData', 550, '5.7.60 Client does not have permissions to send as this sender'],
  ['onData', 554, 'Message rejected: Email address is not verified.'],
])('a sender that is refused late pauses the mail: %s %i %s', async ([step, responseCode, words]) => {
  const refusal = Object.assign(new Error(words), { responseCode });
  const refuse = {
    onRcptTo: (_to, _session, done) => done(refusal),
    onData: (message, _session, done) => message.resume().on('end', () => done(refusal)),
  };
  const smtp = await startTestSmtp({ [step]: refuse[step] });
  const outcome = await (await destinationAt(smtp.env)).send(await newLead());
  expect(outcome).toMatchObject({ kind: 'retry', pause: 'account', reason: expect.stringContaining(words) });
});

test('a lead that was never stored can be sent, to several addresses, with one Message-ID however often', async () => {
  const smtp = await startTestSmtp();
  const email = await destinationAt({ ...smtp.env, SALES_EMAIL: `${sales}; Asha <asha@vendor.example>` });
  const lead = await newLead();

  expect([await email.send(lead), await email.send(lead)]).toMatchObject([
    { kind: 'delivered' },
    { kind: 'delivered' },
  ]);
  const sent = { recipients: [sales, 'asha@vendor.example'], messageId: `<${lead.id}@vendor.example>` };
  expect(smtp.received).toMatchObject([sent, sent]);
});
