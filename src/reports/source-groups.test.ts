import { expect, test } from 'vitest';
import { originOf } from '../leads/campaign-keys';
import { groupOf } from './source-groups';

const groupOfVisit = (from) =>
  groupOf(originOf(from.includes('://') ? { referrer: from } : { utm_source: from }).source);

test.for([
  [
    'Google',
    'https://www.google.com/ https://www.google.co.in/ https://google.com.au/ https://www.google.de/ Google Google_Ads android-app://com.google.android.googlequicksearchbox/',
  ],
  [
    'LinkedIn',
    'https://www.linkedin.com/feed https://in.linkedin.com/ https://lnkd.in/x android-app://com.linkedin.android/ LinkedIn',
  ],
  [
    'AI assistants',
    'https://chatgpt.com/ chatgpt.com https://chat.openai.com/ https://www.perplexity.ai/ perplexity https://claude.ai/ https://copilot.microsoft.com/ https://gemini.google.com/',
  ],
  [
    'Webmail',
    'https://mail.google.com/ android-app://com.google.android.gm/ https://outlook.office.com/ https://in.mail.yahoo.com/',
  ],
  [
    'Other search engines',
    'https://www.bing.com/ https://duckduckgo.com/ https://in.search.yahoo.com/ https://yandex.ru/',
  ],
  [
    'Other social sites',
    'https://t.co/x https://l.facebook.com/ https://old.reddit.com/ https://www.youtube.com/ whatsapp',
  ],
  [
    undefined,
    'https://docs.google.com/ https://notgoogle.com/ https://google.example.com/ https://linkedin.com.example/ https://netflix.com/ https://microsoft.co/ https://finance.yahoo.com/ newsletter (other)',
  ],
])('the group of these is %s', ([group, visits]) => {
  expect(visits.split(' ').filter((from) => groupOfVisit(from) !== group)).toEqual([]);
});
