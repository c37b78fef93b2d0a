import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { roleNames } from '../src/desk/roles';
import { insertLeads } from '../src/leads/queries/insert';
import { guardRoutes } from '../src/team/access';
import { askDesk, cookiesOf, deskApi, signInAs, spendLink } from './support/desk';
import { startTestServer } from './support/server';
import { onEachDatabase } from './support/stores';
import { application, demoRequest, newLead, postLead } from './support/submissions';

const pdf = new File(['%PDF-1.4\nsample'], 'cv.pdf');

/** Who besides an admin may use each route. It is written apart from the routes, so a new one must be added here. */
const expected = {
  'stranger marketer writer sales recruiter': `
    GET /brand.css, GET /favicon.svg,
    GET /sign-in, GET /assets/*, GET /api/session, GET /auth/callback/company, POST /api/sign-in/mail,
    POST /api/sign-in/link, POST /api/sign-in/passkey/options, POST /api/sign-in/passkey, POST /api/sign-in/company`,
  'marketer writer sales recruiter': `
    GET /, GET /api/today/leads, GET /api/today/tasks, GET /account, GET /api/summary,
    POST /api/account, GET /api/account/passkeys, POST /api/account/passkeys,
    POST /api/account/passkeys/options, POST /api/account/passkeys/:id/remove, POST /api/sign-out,
    POST /api/account/sign-out, GET /api/openapi.json`,
  'marketer sales recruiter': 'GET /search, GET /leads/:id, GET /api/leads, GET /api/leads/total, GET /api/leads/:id',
  'sales recruiter': `
    GET /mine, GET /held, GET /attention, GET /api/export, GET /api/colleagues, GET /api/leads/:id/resume,
    POST /api/leads/:id/answered, POST /api/leads/:id/release, POST /api/leads/:id/outcome, POST /api/leads/:id/notes,
    POST /api/leads/:id/resend, POST /api/leads/:id/delivered, POST /api/leads/:id/mail/resend,
    POST /api/leads/:id/mail/dismiss, POST /api/selection/release, POST /api/selection/discard,
    POST /api/people/:id/availability, POST /api/selection/assign, POST /api/selection/resend,
    GET /api/selection, POST /api/selection/answered, POST /api/selection/spam`,
  sales: 'GET /leads',
  recruiter: 'GET /applications',
  'marketer sales': 'GET /registrations, GET /api/events, GET /api/export/registrants',
  'marketer writer': `
    GET /site/pages, GET /site/forms, GET /site/jobs, GET /site/translations, GET /site/drafts, GET /site/articles,
    GET /site/settings, GET /edit/*, GET /api/find/places, GET /site/media, GET /media/*, GET /api/media,
    POST /api/media/upload, POST /api/media/describe, GET /api/media/deleted, GET /api/media/versions,
    GET /api/editor/site, GET /api/editor/preview-data, GET /api/editor/language, GET /api/editor/originals,
    GET /api/editor/document, GET /api/editor/history, GET /api/editor/version, GET /api/editor/candidates,
    POST /api/editor/watch, POST /api/editor/leave, POST /api/editor/create, POST /api/editor/save,
    POST /api/editor/discard, POST /api/editor/prefer-draft, POST /api/editor/reopen, POST /api/editor/rename,
    GET /api/editor/previews, POST /api/editor/previews, POST /api/editor/previews/withdraw, POST /api/editor/review,
    POST /api/editor/ask, POST /api/editor/ask/close`,
  marketer: `
    POST /api/media/delete, POST /api/media/restore, POST /api/content,
    POST /api/editor/launch/confirm, POST /api/editor/launch/hide,
    GET /site/import, GET /site/import/runs/:id, GET /api/imports, GET /api/imports/room, POST /api/imports/upload,
    GET /api/imports/:id, GET /api/imports/:id/lines, GET /api/imports/:id/report, POST /api/imports/:id/check,
    POST /api/imports/:id/start, POST /api/imports/:id/discard, POST /api/imports/:id/stop,
    GET /events, GET /events/:id, GET /api/events/:id, POST /api/events/:id/draft, POST /api/events/:id/test,
    POST /api/events/:id/send, POST /api/events/:id/leave-untold,
    GET /overview, GET /subscribers, GET /api/overview, GET /api/subscribers, GET /api/subscribers/total,
    GET /api/subscribers/export, POST /api/subscribers/unsubscribe, GET /api/overview/export, GET /campaign-links,
    GET /api/campaign-links, POST /api/campaign-links, POST /api/campaign-links/:id/remove, GET /mailings, GET /api/mailings,
    GET /api/mailings/draft, GET /api/mailings/preview, GET /api/mailings/problems, POST /api/mailings/test,
    GET /api/mailings/offer, POST /api/mailings/send, POST /api/mailings/steer`,
  '': `
    GET /backups, GET /api/backups, POST /api/backups, GET /api/backups/download,
    GET /people, GET /personal-data, GET /audit, GET /api/people, POST /api/people, POST /api/people/:id/link,
    GET /api/retention, POST /api/retention,
    POST /api/people/:id/sign-out, POST /api/people/:id/unlink, POST /api/people/:id/invite,
    GET /setup, GET /api/first-run, POST /api/first-run/step, POST /api/first-run/end, POST /api/first-run/admin,
    POST /api/first-run/test-lead,
    POST /api/people/:id/roles, POST /api/people/:id/remove, GET /api/audit, GET /api/holdings, GET /api/person,
    GET /routing, GET /api/routing, POST /api/routing, POST /api/erase, GET /destinations, GET /api/destinations, POST /api/destinations/:id/test,
    GET /api/destinations/:id/earlier, POST /api/destinations/:id/earlier,
    GET /api/connections, POST /api/connections/:id, POST /api/connections/:id/remove,
    POST /api/connections/:id/consent, GET /auth/callback/connection`,
};
const allowed = Object.fromEntries(
  Object.entries(expected).flatMap(([who, routes]) =>
    routes.split(',').map((route) => [route.trim(), `${who} admin`.trim().split(' ').sort()]),
  ),
);
allowed['GET /metrics'] = [];

test('every route lets in exactly the roles that it should', async () => {
  const server = await startTestServer();
  const [script] = /\/assets\/[^"]+/.exec((await askDesk(server, '/sign-in')).text);
  const callers = { stranger: {} };
  const ids = {};
  for (const role of roleNames) ({ headers: callers[role], id: ids[role] } = await signInAs(server, [role]));
  const routes = server.desk.rules.filter(({ method }) => method !== 'HEAD');

  const found = {};
  for (const { method, url } of routes) {
    found[`${method} ${url}`] = [];
    for (const [index, [who, headers]] of Object.entries(callers).sort().entries()) {
      const from = { ...headers, 'x-forwarded-for': `192.0.2.${index}` };
      const reply = await askDesk(
        server,
        url.replace('/assets/*', script).replace(/:\w+|\*/g, 'x'),
        from,
        method === 'GET' ? undefined : {},
      );
      expect(reply.status, `${method} ${url} as ${who}`).toBeLessThan(500);
      if (![401, 403].includes(reply.status)) found[`${method} ${url}`].push(who);
      if (url.endsWith('/sign-out') && reply.status === 200) {
        const { link } = await deskApi(server, `people/${ids[who]}/link`, {});
        callers[who] = { cookie: cookiesOf(await spendLink(server, link)) };
      }
    }
  }
  // The routes that publish are many, and all for the same people.
  const editing = routes.filter(({ rule }) => rule === 'publish').map(({ method, url }) => `${method} ${url}`);
  expect(found).toEqual({ ...Object.fromEntries(editing.map((route) => [route, ['admin', 'marketer']])), ...allowed });
});

test('a route with no rule stops the desk from starting', () => {
  const app = Fastify();
  guardRoutes(app, {} as never);
  expect(() => app.get('/api/new', () => 'secret')).toThrow(/has no rule/);
});

onEachDatabase((engine) => {
  test('lists, counts, search, exports and other requests show a role only its own kinds', async () => {
    const server = await startTestServer({}, engine);
    const email = 'asha@bank.test';
    const ids = {};
    for (const [suffix, extra] of Object.entries({ '': { email }, ' held': { email, leaveEmpty: 'x' } })) {
      const sent = {
        lead: demoRequest({ ...extra, company: `Bank${suffix}` }),
        application: application(pdf, { ...extra, name: `Asha${suffix}` }),
        subscription: { form: suffix ? 'mssp-subscribe' : 'subscribe', ...extra },
      };
      for (const [kind, fields] of Object.entries(sent)) ids[kind + suffix] = (await postLead(server.url, fields)).id;
      const registration = { ...(await newLead(demoRequest(extra))), kind: 'registration' as const };
      await insertLeads(server.store.db, [registration]);
      ids[`registration${suffix}`] = registration.id;
    }
    await deskApi(server, `leads/${ids.registration}/notes`, { text: 'Budget approved' });
    const namesIn = (text) => Object.keys(ids).filter((name) => text.includes(ids[name]));
    const sees = {
      sales: ['lead', 'registration', 'lead held', 'registration held'],
      recruiter: ['application', 'application held'],
      marketer: ['subscription', 'registration'],
    };

    for (const [role, names] of Object.entries(sees)) {
      const person = await signInAs(server, [role]);
      const works = role !== 'marketer';
      const views = ['leads', 'applications', 'registrations', 'mine', 'held', 'attention', 'search'];
      const paths = views.flatMap((view) => [`leads?view=${view}&text=asha`, `export?view=${view}&format=json`]);
      const replies = await Promise.all(paths.map((path) => person.ask(`/api/${path}`)));
      expect(namesIn(replies.map(({ text }) => text).join())).toEqual(names);
      expect(await person.api('leads/total?view=search')).toMatchObject({ total: names.length });
      expect((await person.api('summary')).waiting.held).toBe(works ? names.length / 2 : undefined);
      expect((await person.api('leads/total?view=search&text=budget')).total).toBe(role === 'sales' ? 1 : 0);

      for (const [name, id] of Object.entries(ids)) {
        const { status, text } = await person.ask(`/api/leads/${id}`);
        expect([name, status]).toEqual([name, names.includes(name) ? 200 : 404]);
        if (status === 200) expect(namesIn(text)).toEqual(names);
        expect(text.includes('Budget')).toBe(role === 'sales' && name === 'registration');
        expect(text.includes('threat-alerts')).toBe(role === 'marketer' && status === 200);
        const noted = await person.api(`leads/${id}/notes`, { text: 'Seen' });
        expect(noted.status === 200).toBe(works && names.includes(name));
      }
      const resume = await person.ask(`/api/leads/${ids.application}/resume`);
      expect(resume.status === 200).toBe(role === 'recruiter');

      const others = Object.keys(ids).filter((name) => !names.includes(name));
      const items = others.map((name) => ({ id: ids[name], seen: null }));
      for (const action of ['release', 'discard', 'assign']) {
        expect((await person.api(`selection/${action}`, { items, owner: null })).done ?? 0).toBe(0);
      }
    }
    expect(await server.leads()).toHaveLength(8);
  });
});
