import { each, type Old } from '../old-modules';
import { block, callToAction, figures, ids, night, noted, picture, table, tint } from './parts';

export const solutions = ({ hero, estates, challenges, results, capabilities, cta }: Old) => [
  { type: 'hero', ...hero, layout: 'picture-below', pattern: 'estates', picture: picture('estates', estates) },
  block('rows', challenges, { noteLabel: challenges.testLabel, rows: noted(challenges.items, 'test') }),
  block('figures', results, { layout: 'large', ...night, figures: figures(results.items) }),
  block('table', capabilities, table(capabilities.table)),
  callToAction(cta),
];

export const enterprise = ({ hero, estate, challenges, platform, rollout, cta }: Old) => [
  { type: 'hero', ...hero.pitch, claims: ids(hero.claims), pictureSize: 'large', picture: picture('estate', estate) },
  block('split', challenges, {
    layout: 'picture-below',
    picture: picture('seams', {
      seams: each(challenges.seams, ({ sides: [left, right], ...seam }) => ({ left, right, ...seam })),
    }),
  }),
  block('split', platform, {
    points: platform.points,
    layout: 'picture-and-points',
    pictureSize: 'large',
    ...night,
    picture: picture('policy', platform.policy),
  }),
  block('steps', rollout, { layout: 'stairs', noteLabel: rollout.gateLabel, steps: noted(rollout.stages, 'gate') }),
  callToAction(cta),
];

export const smb = ({ hero, premises, week, message, setUp, basics, cta }: Old) => [
  { type: 'hero', ...hero, layout: 'picture-left', picture: picture('premises', premises) },
  block('split', week, {
    claims: ids(week.claims),
    pictureSize: 'large',
    picture: picture('opening-hours', week.drawing),
  }),
  block('split', message, {
    points: message.points,
    pictureSize: 'small',
    ...night,
    picture: picture('thread', message.thread),
  }),
  { type: 'steps', eyebrow: setUp.eyebrow, title: `${setUp.claim.value} ${setUp.claim.label}`, steps: setUp.steps },
  block('points', basics, { layout: 'checklist', ...tint, points: basics.points }),
  callToAction(cta),
];

export function government({ anchors, hero, challenges, dpdp, features, cta }: Old) {
  const { title, note } = dpdp.safeguards;
  return [
    {
      type: 'hero',
      ...hero.pitch,
      contents: { label: 'On this page', links: hero.contents },
      pattern: 'republic',
      parallax: true,
    },
    block('split', challenges, {
      points: challenges.points,
      layout: 'picture-and-points',
      anchor: anchors.challenges,
      picture: picture('rings', challenges.drawing),
    }),
    block('deadlines', dpdp, { ...night, anchor: anchors.dpdp, deadlines: dpdp.clocks }),
    { type: 'table', title, layout: 'card', ...night, ...table(dpdp.safeguards.table), note },
    block('split', features, {
      points: features.points,
      pictureSize: 'small',
      ...tint,
      anchor: anchors.features,
      picture: picture('file-note', features.note),
    }),
    callToAction(cta),
  ];
}
