import { secureAddress } from '../../settings/values';
import { ConsentRefused, folded, type Method, type Values } from '../connections/method';
import { consentUrl, exchangeCode } from '../oauth/grants';
import { clientFields, presetFields, presetSettings, refreshTokenField, tokenUrlField } from './method-parts';

const host = 'smtp.gmail.com';
const usualConsentUrl = 'https://accounts.google.com/o/oauth2/v2/auth';
const usualTokenUrl = 'https://oauth2.googleapis.com/token';
/** Gmail's SMTP takes no narrower one. */
const scope = 'https://mail.google.com/';

const tokenUrlOf = (values: Values) => values.SMTP_OAUTH_TOKEN_URL ?? usualTokenUrl;

export const google: Method = {
  id: 'google',
  label: 'Google',
  isPreset: true,
  steps: [
    'Use a mailbox made for the site, because Google’s consent covers all of its mail.',
    'At console.cloud.google.com, set up the OAuth consent screen with the audience Internal. With an external app in testing, mail stops after a week, so without Google Workspace use an app password.',
    'Create an OAuth client of the type Web application, with this as its authorised redirect URI: {redirectUri}',
    'Copy its client ID and secret here. At Google, sign in as the mailbox.',
  ],
  fields: [
    ...presetFields(clientFields, host),
    { ...refreshTokenField, hint: 'Google’s consent screen supplies it.', fromConsent: true },
    { ...tokenUrlField, placeholder: usualTokenUrl },
    { name: 'consentUrl', label: 'Consent address', placeholder: usualConsentUrl, check: secureAddress, ...folded },
  ],
  toSettings: (values) => ({ ...presetSettings(values, host), SMTP_OAUTH_TOKEN_URL: tokenUrlOf(values) }),
  consent: {
    label: 'Continue to Google',
    url: (values, { redirectUri, state }) =>
      consentUrl(values.consentUrl ?? usualConsentUrl, {
        client_id: values.SMTP_OAUTH_CLIENT_ID ?? '',
        login_hint: values.user ?? '',
        redirect_uri: redirectUri,
        scope,
        state,
      }),
    async exchange(values, reply, options) {
      const { SMTP_OAUTH_CLIENT_ID: clientId = '', SMTP_OAUTH_CLIENT_SECRET: clientSecret = '' } = values;
      const granted = await exchangeCode({ tokenUrl: tokenUrlOf(values), clientId, clientSecret }, reply, options);
      // Google's screen lets a person untick a scope and still continue.
      if (granted.scope !== undefined && !granted.scope.split(' ').includes(scope)) throw new ConsentRefused('scope');
      return { SMTP_OAUTH_REFRESH_TOKEN: granted.refreshToken };
    },
  },
};

export const googleAppPassword: Method = {
  id: 'google-password',
  label: 'Google, with an app password',
  isPreset: true,
  steps: [
    'Sign in to Google as the mailbox, and turn on 2-Step Verification.',
    'At myaccount.google.com/apppasswords, create an app password and copy it here.',
  ],
  fields: presetFields([{ name: 'password', label: 'App password', secret: true, partOf: 'SMTP_URL' }], host),
  // Google shows the password in groups of four letters.
  toSettings: ({ password = '', ...values }) =>
    presetSettings({ ...values, password: password.replace(/\s/g, '') }, host),
};
