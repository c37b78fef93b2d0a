import { each, type Load, type Old } from '../old-modules';
import { block, callToAction, night, picture, table, tint } from './parts';

export const about = ({ hero, mark, company, purpose, leadership: { intro, ...leaders }, recognitions, cta }: Old) => [
  { type: 'hero', ...hero, layout: 'picture-below', picture: picture('mark', mark) },
  block('prose', company, { paragraphs: company.paragraphs, facts: company.facts }),
  { type: 'statements', pattern: 'purpose', statements: purpose },
  block('leaders', { intro }, leaders),
  block('credentials', recognitions, tint),
  callToAction(cta),
];

export const careers = ({ hero, week, culture, work, apply }: Old) => [
  { type: 'hero', ...hero, pattern: 'careers', picture: picture('week', week) },
  block('points', culture, { points: culture.habits }),
  block('table', work, { ...tint, anchor: 'work', ...table(work) }),
  block('form', apply, { form: 'career', points: apply.advice, link: apply.privacy, ...night, anchor: 'apply' }),
];

export const contact = ({ hero, cards, formTitle, advice, elsewhere }: Old) => [
  {
    type: 'form',
    ...hero,
    form: 'contact',
    formTitle,
    placement: 'hero',
    offices: { ...cards, office: cards.office('{city}') },
    ...night,
    pattern: 'contact',
    parallax: true,
  },
  block('split', advice, {
    layout: 'picture-left',
    picture: picture('labelled-lines', advice.drawing),
    pictureSize: 'large',
  }),
  { type: 'links', title: elsewhere.title, layout: 'strip', ...tint, links: elsewhere.routes },
];

function studyPicture({ kind, ...drawing }: Old) {
  if (kind !== 'windows') return picture(kind, drawing);
  const span = (hours?: number[]) => hours && { from: hours[0], to: hours[1] };
  return picture(kind, {
    ...drawing,
    days: each(drawing.days, ({ name, booked, session }) => ({ name, booked: span(booked), session: span(session) })),
  });
}

export const caseStudies = ({ hero, labels: { discuss, ...labels }, studies, industries, cta }: Old, load: Load) => [
  {
    type: 'case-studies',
    ...hero,
    pattern: 'cases',
    labels,
    studies: each(studies, ({ id, image, related, ...study }) => ({
      anchor: id,
      ...study,
      actions: [{ label: discuss, href: load('paths').contactAbout(`Case study: ${study.industry}`) }, related],
      picture: studyPicture(image),
    })),
  },
  block('points', industries, { layout: 'grid', ...tint, points: industries.items }),
  callToAction(cta),
];

export function trust({ hero, inspection, certifications, data, rights, report }: Old, load: Load) {
  const tracked = load('trust', { analyticsScriptUrl: 'set' }).inspection.findings;
  const findings = each(inspection.findings, (finding, index) => ({
    ...finding,
    withAnalytics: tracked[index].text === finding.text ? undefined : tracked[index].text,
  }));
  return [
    { type: 'hero', ...hero, pattern: 'trust', picture: picture('findings', { ...inspection, findings }) },
    block('credentials', certifications, { show: 'certifications' }),
    block('split', data, {
      points: data.absences,
      layout: 'picture-below',
      ...night,
      anchor: 'data',
      picture: picture('data-flow', data.drawing),
    }),
    block('links', rights, { link: rights.policy, anchor: 'rights', links: rights.requests }),
    { type: 'points', ...report.pitch, layout: 'numbered', ...tint, anchor: 'report', points: report.steps },
  ];
}
