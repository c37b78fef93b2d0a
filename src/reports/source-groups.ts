/** Matches these hosts and their subdomains, as `l.facebook.com`. */
const hosts = (list: string) => `(.+\\.)?(${list.replaceAll('.', '\\.').split(/\s+/).join('|')})`;
/** Matches exactly these: names that are used as `utm_source`, and Android apps, which refer by their package. */
const names = (list: string) => list.replaceAll('.', '\\.').split(/\s+/).join('|');
const anyCountry = '\\.(com|cat|(com?\\.)?[a-z]{2})';

/** The first match counts, so a company's assistant and its mail come before its search. */
const groups = Object.entries({
  'AI assistants': [
    hosts(`chatgpt.com openai.com perplexity.ai claude.ai claude.com copilot.com copilot.microsoft.com
      copilot.cloud.microsoft m365.cloud.microsoft edgeservices.bing.com gemini.google.com bard.google.com
      aistudio.google.com notebooklm.google.com deepseek.com grok.com x.ai meta.ai chat.mistral.ai poe.com you.com
      phind.com duck.ai kimi.com chat.qwen.ai`),
    names(`chatgpt openai perplexity claude copilot gemini deepseek grok com.openai.chatgpt ai.perplexity.app.android
      com.anthropic.claude com.microsoft.copilot com.google.android.apps.bard`),
  ],
  Webmail: [
    `(.+\\.)?mail\\.(google|yahoo|zoho|yandex|aol)${anyCountry}`,
    hosts(`outlook.com outlook.live.com outlook.office.com outlook.office365.com outlook.cloud.microsoft
      mail.proton.me mail.rediff.com`),
    names('gmail outlook com.google.android.gm com.microsoft.office.outlook'),
  ],
  Google: [
    `((m|news|images|lens|cse)\\.)?google${anyCountry}`,
    hosts('googleadservices.com syndicatedsearch.goog'),
    names('google google-ads googleads adwords com.google.android.googlequicksearchbox'),
  ],
  'Other search engines': [
    `((.+\\.)?search\\.)?(yahoo|yandex)${anyCountry}`,
    hosts(`bing.com duckduckgo.com search.brave.com ecosia.org startpage.com qwant.com kagi.com baidu.com ya.ru
      search.naver.com search.aol.com`),
    names('bing duckduckgo yahoo yandex baidu ecosia com.microsoft.bing'),
  ],
  LinkedIn: [hosts('linkedin.com lnkd.in'), names('linkedin linked-in linkedin-ads com.linkedin.android')],
  'Other social sites': [
    hosts(`facebook.com fb.com fb.me messenger.com instagram.com threads.net threads.com x.com twitter.com t.co
      youtube.com youtu.be reddit.com whatsapp.com wa.me wl.co t.me telegram.org bsky.app quora.com pinterest.com
      tiktok.com news.ycombinator.com mastodon.social infosec.exchange`),
    names(`facebook fb instagram ig threads x twitter youtube reddit whatsapp telegram bluesky quora mastodon
      com.facebook.katana com.instagram.android com.twitter.android com.google.android.youtube com.reddit.frontpage
      com.whatsapp org.telegram.messenger`),
  ],
}).map(([name, patterns]) => ({ name, pattern: new RegExp(`^(www\\.)?(${patterns.join('|')})$`) }));

/** The group of a source as it is stored, if it has one. Grouping on reading puts old rows in their groups too. */
export const groupOf = (source: string) => groups.find(({ pattern }) => pattern.test(source))?.name;
