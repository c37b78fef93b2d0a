import { destinationLabels } from '../delivery/destinations';
import { get } from '../desk/procedure';
import { siteLabels } from '../leads/labels';
import { opensOnSetUp } from '../setup/first-run/progress';
import { identify } from '../team/identify';

export const sessionApi = {
  /** Returns what the desk needs before it can render any screen. */
  get: get('/session', 'anyone').handler(async ({ context }) => {
    const { desk, timeZone } = context.settings;
    const mail = context.connections.mail();
    const shared = context.site.shared();
    const me = await identify(context, context.request);
    return {
      vendor: shared.vendor.name,
      timeZone,
      /** The sign-in methods that are set up. One-time links and passkeys need no set-up. */
      methods: { mail: Boolean(mail), company: Boolean(desk.oidc), token: !desk.tokenOff },
      me,
      opensOnSetUp: me !== undefined && (await opensOnSetUp(context.store.db, me)),
      /** Forms can change while the server runs, so their labels cannot be built into the desk. */
      labels: me && { ...siteLabels(shared), destinations: destinationLabels() },
    };
  }),
};
