import type { Tally } from '../tallies';
import { type Column, formatShare } from './figure-table';

export const measures = { views: 'Views', leads: 'Leads', qualified: 'Qualified', won: 'Won' };
export type Measure = keyof typeof measures;
export const measureNames = Object.keys(measures) as Measure[];

export const conversionOf = ({ leads, views }: Tally) => formatShare(views ? leads / views : null, 1);

export const measureColumns = (labels = measures): Column<Tally>[] =>
  measureNames.map((measure) => ({ label: labels[measure], value: (row) => row[measure] }));

export const conversionColumn: Column<Tally> = { label: 'Conversion', value: conversionOf, strong: true, wide: true };
export const tallyColumns = [...measureColumns(), conversionColumn];
