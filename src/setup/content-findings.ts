import type { Sources } from '../content/data';
import { factTopics, productFacts } from '../content/kinds/product-facts';
import { isHidden, type Translation, translatedLanguages, translationFile } from '../content/kinds/translations';
import { originalsOf, untranslated } from '../content/languages/originals';
import { kindOf } from '../content/read-content';
import { groupBy } from '../lib/group-by';
import { perObject } from '../lib/memo';
import { counted } from '../lib/wording';
import { blocks } from '../site/blocks';
import type { CheckedSite } from './checked-site';
import { type Finding, type Line, those } from './finding';

/** The buyers' questions that the site cannot answer yet. They stay off the site, so they block nothing. */
export function factFindings({ content: { productFacts: facts }, at }: CheckedSite): Finding[] {
  const file = productFacts.files;
  const items = those<Line>([
    facts.integrations.length === 0 && { title: 'What does the product connect to?', place: at(file, 'integrations') },
    ...Object.entries(factTopics).map(([topic, name]) => {
      const open = facts[topic as keyof typeof factTopics].filter(({ answer }) => !answer);
      const text = open.map(({ question }) => question).join(' ');
      return open.length > 0 && { title: `${name}: ${counted(open.length, 'question')}`, text, place: at(file, topic) };
    }),
  ]);
  const [title, text] = ['Answer the questions that buyers ask', 'They stay off the site until you do.'];
  return items.length ? [{ group: 'company', blocks: false, title, text, place: at(file), items }] : [];
}

/** Remembered for as long as nothing is published, because it walks every translated document. */
const lackingIn = perObject((live: Sources) =>
  perObject(
    (translation: Translation) => untranslated(translation, originalsOf(translation, live, blocks.schema)).length,
  ),
);

/** Reports model translations that nobody has reviewed, and translations that lack some of their original's texts. */
export function translationFindings({ content: { translations }, live, at }: CheckedSite): Finding[] {
  const shown = Object.values(translations).filter(({ lang }) => !isHidden(translations, lang));
  return [...groupBy(shown, ({ lang }) => lang)].flatMap(([lang, all]) => {
    const language = translatedLanguages[lang];
    const lineOf = (translation: Translation, text?: string): Line => {
      const place = at(translationFile(translation));
      return { title: place.where, text, place: { ...place, where: 'Open' } };
    };
    const unread = all.filter(({ byModel, reviewed }) => byModel && !reviewed).map((each) => lineOf(each));
    const partial = all.flatMap((each) => {
      const length = lackingIn(live)(each);
      return length ? lineOf(each, `${counted(length, 'text')} to translate`) : [];
    });
    const place = at(translationFile({ lang }));
    return those([
      unread.length > 0 && {
        group: 'content',
        blocks: true,
        title: `A language model wrote the ${language}, and nobody has reviewed it`,
        text: `Have a fluent reader check each part and mark it as reviewed, or take ${language} off the site.`,
        place,
        items: unread,
      },
      partial.length > 0 && {
        group: 'content',
        blocks: false,
        title: `Some texts on the ${language} pages are shown in English`,
        place,
        items: partial,
      },
    ]);
  });
}

/** Hiding the articles takes the blog out of the menus, and the company's first own article would then go unseen. */
export function blogFindings({ content: { menus }, live, at }: CheckedSite): Finding[] {
  const links = [
    ...menus.main.flatMap((menu) => [menu, ...(menu.links ?? [])]),
    ...menus.footer.columns.flatMap(({ links }) => links),
  ];
  const hasArticles = Object.entries(live).some(([file, { draft }]) => kindOf(file) === 'articles' && !draft);
  if (!hasArticles || links.some(({ href }) => href === menus.places.blog)) return [];
  return [{ group: 'content', blocks: false, title: 'No menu leads to the blog', place: at('menus.yaml', 'main') }];
}
