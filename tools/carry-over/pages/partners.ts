import { each, type Old } from '../old-modules';
import { block, callToAction, ids, night, picture } from './parts';

export const partners = ({ hero, programmes, drawingCaption: caption, cta }: Old) => [
  { type: 'hero', ...hero, pattern: 'partners' },
  ...each(programmes, ({ audience, drawing, ...words }) => ({
    type: 'split',
    eyebrow: audience,
    ...words,
    picture: picture('parties', { ...drawing, you: drawing.you ? 'second' : 'first', caption }),
  })),
  callToAction(cta),
];

export function mssp({ hero, tenancy, transformation, subscription, playbooks, model, agents, reasons, cta }: Old) {
  const { alert: detail, ...runs } = playbooks.drawing;
  return [
    { type: 'hero', ...hero, layout: 'wide', picture: picture('console', tenancy) },
    block('split', transformation, { picture: picture('shifts', transformation.drawing) }),
    { type: 'subscribe', ...subscription, form: 'mssp-subscribe' },
    block('split', playbooks, {
      layout: 'picture-below',
      ...night,
      pattern: 'playbook',
      picture: picture('playbooks', { detail, ...runs }),
    }),
    block('split', model, {
      layout: 'picture-left',
      pictureSize: 'large',
      picture: picture('layers', { layers: model.layers }),
    }),
    block('routines', agents, { ...night, labels: agents.labels, routines: agents.items }),
    block('points', reasons, { layout: 'numbered', points: reasons.points }),
    callToAction({ ...cta.pitch, claims: ids(cta.claims) }),
  ];
}

export const reseller = ({ hero, deal, fit, cta }: Old) => [
  { type: 'hero', ...hero, layout: 'wide', pattern: 'handshake', picture: picture('deal', deal) },
  block('verdicts', fit, { remarks: fit.cues }),
  callToAction(cta),
];

export function technology({ hero, exchange, contract, cta }: Old) {
  const payload = ({ title, fields }: Old) => ({
    title,
    fields: Object.entries(fields).map(([name, value]) => ({ name, value })),
  });
  return [
    {
      type: 'hero',
      ...hero,
      picture: picture('exchange', { ...exchange, signal: payload(exchange.signal), action: payload(exchange.action) }),
    },
    block('panels', contract, { layout: 'exchange', panels: contract.directions }),
    callToAction(cta),
  ];
}

export const getStarted = ({ hero, drawing, stepsTitle, tracks }: Old) => [
  {
    type: 'hero',
    ...hero,
    pattern: 'begin',
    picture: picture('tracks', { ...drawing, tracks: each(tracks, ({ id, chain }) => ({ href: `#${id}`, ...chain })) }),
  },
  ...each(tracks, ({ id, form, intro, steps, more }, index) =>
    block(
      'form',
      { intro, link: more },
      {
        form,
        pointsTitle: stepsTitle,
        points: steps,
        numbered: true,
        background: ['paper', 'night', 'tint'][index],
        anchor: id,
      },
    ),
  ),
];
