import { z } from 'zod';
import { fill, placeholdersIn } from '../../lib/placeholders';
import type { Data } from '../data';
import { group, line, number, paragraph } from '../fields';
import { yamlFile } from '../kind';

const claim = group('Claim', {
  figure: number('Figure', { help: 'Bars and the calculator use it.' }).optional(),
  decimals: number('Decimal places', { max: 3 }).optional(),
  wording: line('Wording', { slots: ['figure'], help: 'Such as "Up to {figure}%".' }),
  label: line('What it measures'),
  measured: paragraph('How it was measured', {
    max: 300,
    help: 'Who, when, on what, and against what. It is shown with the figure.',
  }).optional(),
}).refine(({ figure, wording }) => (figure === undefined) !== wording.includes('{figure}'), {
  path: ['wording'],
  error: 'must hold {figure} where the claim has a figure, and only then, so that the two cannot disagree',
});

const name = z.string().meta({
  title: 'Short name for a new claim',
  description: 'One word, such as uptime. Any text can then quote the claim as {claim.uptime}.',
});

type StoredClaim = z.output<typeof claim>;

/** One of the vendor's figures. `value` is its wording with the figure in place. */
export type Claim = StoredClaim & { value: string };

export function withFigure(claim: StoredClaim): Claim {
  const { figure = 0, decimals, wording } = claim;
  return { ...claim, value: fill(wording, { figure: decimals ? figure.toFixed(decimals) : figure }) };
}

/** The ids of the claims that a document quotes as `{claim.id}`, which in formatted text is a node with that key. */
export const claimsQuotedIn = (data: Data) =>
  placeholdersIn(JSON.stringify(data).replace(/"key":"([\w.]+)"/g, '{$1}')).map((key) => key.replace(/^claim\./, ''));

export const claims = {
  ...yamlFile(
    'Claims',
    'claims.yaml',
    z.record(name, claim.meta({ summary: '{wording} {label}' })).meta({ title: 'Claims' }),
  ),
  help: 'Every marketing figure, kept in one place',
  placeholders: (all: Record<string, StoredClaim>) =>
    Object.fromEntries(
      Object.entries(all).flatMap(([id, claim]) => [
        [`claim.${id}`, withFigure(claim).value],
        [`claim.${id}.label`, claim.label],
      ]),
    ),
};
