import { open } from 'node:fs/promises';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import { startProgress } from '../../cli/progress';
import { withStore } from '../../cli/with-store';
import { type ExportFormat, exportFormats, exportLeads } from '../../leads/export';
import { siteLabels } from '../../leads/labels';
import { countLeads } from '../../leads/queries/count';
import { counted } from '../../lib/wording';
import { publishedShared } from '../../publishing/published-settings';
import { auditExport } from '../../team/audit-export';
import { type FilterOptions, filterOf, withFilterOptions } from './options';

interface ExportOptions extends FilterOptions {
  format?: ExportFormat;
  out?: string;
}

export function addExportCommand(leads: Command): void {
  withFilterOptions(leads.command('export').description('write out leads, held ones too, oldest first'))
    .addOption(new Option('--format <format>', "by default --out's extension, or else json").choices(exportFormats))
    .option('--out <file>', 'write to this file instead of standard output')
    .action(({ out, format = formatOf(out), ...options }: ExportOptions) =>
      withStore(async (store, settings) => {
        const { db } = store;
        const toTerminal = !out && process.stdout.isTTY;
        if (toTerminal && format === 'xlsx') throw new Error('A terminal cannot show XLSX. Add --out leads.xlsx.');
        const filter = await filterOf(store, options);
        const labels = format === 'xlsx' ? siteLabels(await publishedShared(store, settings)) : undefined;
        const target = out ? (await open(out, 'w', 0o600)).createWriteStream() : process.stdout;

        const total = await countLeads(db, filter);
        await auditExport(db, 'leads-exported', { detail: `${counted(total, 'lead')}, as ${format}` });
        const progress = startProgress('Exported', total);
        let written = 0;
        const file = exportLeads(db, filter, format, {
          labels,
          onProgress(done) {
            written = done;
            if (!toTerminal) progress.update(done);
          },
        });
        await pipeline(file, target).finally(progress.end);
        if (out) console.error(`Wrote ${counted(written, 'lead')} to ${out}`);
      }),
    );
}

const formatOf = (file = '') => exportFormats.find((format) => extname(file).toLowerCase() === `.${format}`) ?? 'json';
