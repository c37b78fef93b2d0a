import { each, type Old } from '../old-modules';
import { block, callToAction, comparison, figures, ids, night, noted, picture, tint } from './parts';

export function home({ hero, incident, visibility, autonomy, agentic, meet, efficiency, cta, subscription }: Old) {
  const { tour, claims, ...pitch } = hero;
  return [
    {
      type: 'hero',
      ...pitch,
      links: [tour],
      claims: ids(claims),
      pictureSize: 'large',
      pattern: 'threshold',
      picture: picture('incident', incident),
    },
    block('split', visibility, {
      layout: 'picture-left',
      pictureSize: 'large',
      picture: picture('aliases', visibility.drawing),
    }),
    block('split', autonomy, { layout: 'picture-below', ...night, picture: picture('race', autonomy.drawing) }),
    block('cards', agentic, { inOrder: true, ...tint, cards: agentic.cards }),
    {
      type: 'split',
      ...meet.pitch,
      actions: each(meet.pitch.actions, (action) =>
        action.placement === 'meet-auraxp-expert' ? { ...action, booking: true } : action,
      ),
      ...night,
      pattern: 'agent',
      picture: picture('case-note', meet.caseNote),
    },
    block('figure-bars', efficiency, { figures: figures(efficiency.rows), bars: efficiency.bars }),
    callToAction(cta),
    { type: 'subscribe', ...subscription, form: 'subscribe' },
  ];
}

export function why({
  hero,
  views: { key, ...views },
  processes,
  capabilities,
  differences,
  numbers,
  cta,
  ...old
}: Old) {
  const { labels } = capabilities;
  return [
    block('hero', hero, {
      links: hero.links,
      layout: 'picture-below',
      pattern: 'views',
      picture: picture('views', { ...views, legend: key }),
    }),
    block('split', processes, {
      text: `${processes.intro.text}\n\n${processes.more}`,
      picture: picture('process-tree', { ...processes.drawing, tree: processes.tree }),
    }),
    block('cards', capabilities, {
      ...night,
      cards: each(capabilities.cards, ({ takes, gives, ...card }) => ({
        ...card,
        facts: [
          { title: labels.takes, text: takes },
          { title: labels.gives, text: gives },
        ],
      })),
    }),
    block('rows', differences, {
      layout: 'numbered',
      noteLabel: differences.testLabel,
      rows: noted(differences.points, 'test'),
    }),
    comparison(old.comparison, night),
    block('figures', numbers, { ...tint, figures: figures(numbers.claims) }),
    callToAction(cta),
  ];
}

export const products = ({ hero, loop, ecosystem: { intro, ...shares }, suite, impact, cta }: Old) => [
  { type: 'hero', ...hero, pattern: 'suite', picture: picture('loop', loop) },
  block('split', { intro }, { layout: 'picture-below', picture: picture('shares', shares) }),
  block('products', suite, { ...night, anchor: 'suite', cards: suite.cards }),
  block('figures', impact, { layout: 'list', figures: figures(impact.rows) }),
  callToAction(cta),
];

export function xdr({
  hero,
  claims,
  pipeline,
  features,
  capabilities,
  coverage,
  siem,
  useCases,
  testimonials,
  faq,
  cta,
}: Old) {
  const pictured = (type: string, { drawing, ...point }: Old) => ({ ...point, picture: picture(type, drawing) });
  const { labels } = coverage;
  return [
    { type: 'hero', ...hero, claims: ids(claims), layout: 'wide', picture: picture('pipeline', pipeline) },
    block('steps', features, {
      layout: 'down',
      steps: each(features.points, ({ adds, ...step }) => step),
      picture: picture('record', { ...features.record, lines: each(features.points, ({ adds }) => adds) }),
    }),
    block('gallery', capabilities, {
      layout: 'columns',
      ...night,
      points: [pictured('question', capabilities.investigation), pictured('ladder', capabilities.response)],
    }),
    block('panels', coverage, {
      ...tint,
      panels: each(coverage.layers, ({ title, reads, catches, blind, coveredBy }) => ({
        title,
        points: [
          { title: labels.reads, text: reads },
          { title: labels.catches, text: catches },
          { title: labels.blind, text: blind, badge: coveredBy },
        ],
      })),
    }),
    block('before-and-after', siem, { ...night, labels: siem.labels, points: siem.points }),
    block('split', useCases, {
      layout: 'picture-below',
      picture: picture('stopped-attacks', { labels: useCases.labels, cases: useCases.cases }),
    }),
    { type: 'quotes', ...testimonials },
    block('faq', faq, { questions: faq.questions }),
    callToAction(cta),
  ];
}

function feature(
  { feature: { id, badge, bullets, claims, tone, ...words }, link, drawing }: Old,
  type: string,
  layout?: string,
) {
  return {
    type: 'split',
    eyebrow: badge,
    ...words,
    link,
    points: bullets,
    claims: ids(claims),
    layout,
    background: tone,
    anchor: id,
    picture: picture(type, drawing),
  };
}

export function auraxp({
  hero: { contents, drawing, ...hero },
  features,
  difference,
  overview,
  safety,
  cta,
  ...old
}: Old) {
  return [
    {
      type: 'hero',
      ...hero,
      contents: { label: contents, links: each(features, ({ id, badge }) => ({ label: badge, href: `#${id}` })) },
      pictureSize: 'small',
      pattern: 'auraxp',
      picture: picture('explanations', drawing),
    },
    block('cards', difference, { cards: difference.cards }),
    block('rows', overview, {
      layout: 'plain',
      ...tint,
      noteLabel: overview.limitLabel,
      rows: noted(overview.pillars, 'limit'),
    }),
    feature(old.modes, 'modes', 'picture-below'),
    feature(old.prediction, 'routes'),
    feature(old.behaviour, 'baseline', 'picture-below'),
    feature(old.precision, 'nested-responses', 'picture-left'),
    feature(old.tenancy, 'tenants'),
    block('steps', safety, { steps: safety.components }),
    comparison(old.comparison, tint),
    callToAction(cta),
  ];
}

export const ishwar = ({ hero, gates, capabilities, audit, compliance: { intro, ...frameworks }, why, cta }: Old) => [
  { type: 'hero', ...hero, layout: 'picture-below', pattern: 'ishwar', picture: picture('gates', gates) },
  block('gallery', capabilities, {
    points: each(capabilities.items, ({ example, ...point }) => ({
      ...point,
      picture: picture('worked-example', {
        ...example,
        rows: each(example.rows, ([label, text]) => ({ label, text })),
      }),
    })),
  }),
  block('split', audit, {
    layout: 'picture-left',
    pictureSize: 'large',
    ...night,
    picture: picture('audit-chain', audit.drawing),
  }),
  block('frameworks', { intro }, { ...tint, ...frameworks }),
  block('points', why, { layout: 'sentences', ...night, points: why.reasons }),
  callToAction(cta),
];
