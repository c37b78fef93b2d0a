import { describe, expect, test } from 'vitest';
import { destinationAt } from '../../../test/support/mail';
import { pdf } from '../../../test/support/resumes';
import { startTestZoho } from '../../../test/support/server';
import { application, demoRequest, newLead, partnerApplication } from '../../../test/support/submissions';
import { anyHost } from '../../lib/private-addresses';
import { post } from '../post';

async function connect(env = {}) {
  const server = await startTestZoho();
  const { send } = await destinationAt({ ...server.env, ...env });
  return { server, send };
}

describe('replies', () => {
  const splash = { actionsubmit: 'Splash Message' };

  test.for([
    [{ body: splash }, 'delivered'],
    [{ body: JSON.stringify({ ...splash, invalidCaptcha: 'false' }) }, 'delivered'],
    [{ body: { actionsubmit: 'thankyou_page' } }, 'delivered'],
    [{ body: { actionsubmit: 'redirect_url', success: true } }, 'delivered'],
    [{ body: { actionsubmit: 'parent_redirect', success: 'true' } }, 'delivered'],
    [{ body: `<html><span class="a"\nid='wf_thankyoumessage'>Thanks</span>` }, 'delivered'],
    [{ body: { actionsubmit: 'error_msg' } }, 'failed'],
    [{ body: { actionsubmit: 'captcha_error' } }, 'failed'],
    [{ body: { ...splash, invalidCaptcha: 'true' } }, 'failed'],
    [{ status: 400, body: splash }, 'failed'],
    [{ status: 404 }, 'failed'],
    [{ status: 408 }, 'retry'],
    [{ status: 429 }, 'retry'],
    [{ status: 500 }, 'retry'],
    [{ status: 503, body: splash }, 'retry'],
    [{ status: 502 }, 'cut-off'],
    [{ status: 504 }, 'cut-off'],
    ['reset', 'cut-off'],
    [{ headers: { 'content-length': '999', connection: 'close' }, body: '{"actionsubmit"' }, 'cut-off'],
    [{}, 'unconfirmed'],
    [{ body: 'null' }, 'unconfirmed'],
    [{ body: { actionsubmit: { toString: 1 } } }, 'unconfirmed'],
    [{ body: { actionsubmit: 'redirect_url', success: false } }, 'unconfirmed'],
    [{ body: '<style>#wf_thankyoumessage{}</style><p data-id="wf_thankyoumessage">' }, 'unconfirmed'],
    [{ status: 302, headers: { location: '/thanks' } }, 'unconfirmed'],
  ])('%j is %s', async ([reply, kind]) => {
    const { server, send } = await connect();
    server.replyNext(reply);
    expect((await send(await newLead())).kind).toBe(kind);
    expect(server.received).toHaveLength(1);
  });

  test('a refusal keeps its reason, and a request to wait its time', async () => {
    const { server, send } = await connect();
    server.replyNext(
      { body: { actionsubmit: 'error_msg', message: 'Limit reached' } },
      { status: 429, headers: { 'retry-after': '120' } },
    );
    expect((await send(await newLead())).reason).toContain('Limit reached');
    expect((await send(await newLead())).afterMs).toBe(120_000);
  });

  test('a request that never left is safe to retry', async () => {
    const { server, send } = await connect();
    expect(
      (await post(server.url.replace('http:', 'https:'), {}, 'a=b', { timeoutMs: 10_000, hostRule: anyHost })).kind,
    ).toBe('retry');
    await server.stop();
    expect(await send(await newLead())).toEqual({ kind: 'retry', reason: 'No connection (ECONNREFUSED).' });
  });
});

describe('mapping', () => {
  async function sent(input, env = {}, source = {}) {
    const { server, send } = await connect(env);
    expect(await send(await newLead(input, source))).toEqual({ kind: 'delivered' });
    const { fields } = server.received[0];
    return { ...fields, Description: fields.Description.replace(/^Lead ID: \S+\n/, '') };
  }
  const contact = (name) => demoRequest({ form: 'contact', name, company: '', message: 'Hello' });

  test('a full name is split at its first space, and a single word is the last name', async () => {
    expect(await sent(contact('K. S.  Rao'))).toMatchObject({ 'First Name': 'K.', 'Last Name': 'S.  Rao' });
    const single = await sent(contact('Kavitha'));
    expect(single).toMatchObject({ 'Last Name': 'Kavitha', Company: 'Not provided' });
    expect(single).not.toHaveProperty('First Name');
  });

  test('a value too long for Zoho is cut between characters, and given whole in Description', async () => {
    const first = `${'a'.repeat(39)}🙏`;
    expect(await sent(contact(`${first} Rao`))).toMatchObject({
      'First Name': 'a'.repeat(39),
      Description: `First Name in full: ${first}\nHello [Form Type: Contact Page]`,
    });
  });

  test('an application', async () => {
    expect(await sent(application(new File([pdf()], 'cv.pdf')))).toMatchObject({
      'First Name': 'Kavitha',
      'Last Name': 'R Iyer',
      Company: '+91 55501 00123',
      Description:
        'Position: AI/ML Engineer (ai-engineer)\nPhone: +91 55501 00123\nResume: cv.pdf [Form Type: Career Application]',
    });
  });

  test('a subscription', async () => {
    expect(await sent(demoRequest({ form: 'subscribe' }))).toMatchObject({
      'Last Name': 'Not provided',
      Description: 'Email subscription for threat alerts and cyber intelligence [Form Type: Email Subscription]',
    });
  });

  test('a prefixed message, from a smart URL', async () => {
    expect(
      await sent(demoRequest({ form: 'auraxp-info', message: 'Prices?' }), {}, { service: 'smarturl' }),
    ).toMatchObject({
      service: 'smarturl',
      Description: 'service: smarturl\nAuraXP Information Request: Prices? [Form Type: AuraXP Information Request]',
    });
  });

  test('a partner goes to its own form, under the names that the account uses', async () => {
    const env = {
      ZOHO_PARTNER_FORM_ID: 'p',
      ZOHO_PARTNER_FORM_KEY: 'q',
      ZOHO_FIELD_NAMES: '{"City":"Address - City"}',
    };
    const fields = await sent(partnerApplication(), env);
    expect(fields).toMatchObject({
      xnQsjsdp: 'p',
      xmIwtLD: 'q',
      Designation: 'Director',
      Phone: '(040) 5550-1234',
      Industry: 'Distributors',
      'Address - City': 'Pune',
      'Zip Code': '411001',
      Country: 'India',
    });
    expect(fields).not.toHaveProperty('City');
    expect((await sent(demoRequest(), env)).xnQsjsdp).toBe('test-form-id');
  });

  test('ZOHO_ESCAPE_HTML drops scripts and escapes the rest, but leaves the address usable', async () => {
    const typed = {
      firstName: `${'a'.repeat(37)}&`,
      email: "d'souza@example.com",
      message: '<SCRIPT>x\n</script> <b a="1">',
    };
    expect(await sent(demoRequest(typed), { ZOHO_ESCAPE_HTML: 'true' })).toMatchObject({
      'First Name': 'a'.repeat(37),
      'Last Name': 'D&#39;Souza',
      Company: 'Rao &amp; Sons',
      Email: typed.email,
      Description: expect.stringContaining('\n&lt;b a=&quot;1&quot;&gt; [Form'),
    });
  });
});
