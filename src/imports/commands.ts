import { type Command, InvalidArgumentError, Option } from 'commander';
import { type ImportOption, importerNames, importers } from './importers';

function optionFor({ key, label, help, isRequired = false, isText, choices }: ImportOption): Option {
  const flag = `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const option = new Option(isText || choices ? `${flag} <${isText ? 'text' : 'choice'}>` : flag, `${label}. ${help}`);
  if (typeof choices === 'object') option.choices(Object.keys(choices));
  return option.makeOptionMandatory(isRequired);
}

function parseColumn(text: string, earlier: object = {}) {
  const [, key, heading] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!key) throw new InvalidArgumentError('Give what the column holds and then its heading, such as email=Contact.');
  return { ...earlier, [key.trim()]: heading?.trim() || null };
}

export function addImportCommands(program: Command): void {
  const group = program.command('import').description('bring in posts, redirects or subscribers from another program');
  for (const name of importerNames) {
    const { text, source, extra, options, hasColumns } = importers[name];
    const command = group.command(name).description(text).argument(source.usage, source.help);
    const extraOption = extra && new Option(extra.usage, extra.help);
    if (extraOption) command.addOption(extraOption);
    for (const option of options) command.addOption(optionFor(option));
    if (hasColumns)
      command.option('--column <key=heading>', 'Correct a column, or ignore it with key=. Repeatable.', parseColumn);
    command
      .option('--dry-run', 'Show what it would do, and store nothing.')
      .option('--report <file.csv>', 'Write the whole list to this file.')
      .action(async (path: string, flags) => {
        const { importAtTerminal } = await import('./at-terminal');
        const extraPath = extraOption && flags[extraOption.attributeName()];
        await importAtTerminal(name, flags.report, {
          source: { at: path },
          extra: extraPath === undefined ? undefined : { at: extraPath },
          dryRun: Boolean(flags.dryRun),
          options: {
            ...Object.fromEntries(options.map(({ key }) => [key, flags[key]])),
            ...(hasColumns && { columns: flags.column ?? {} }),
          },
        });
      });
  }
}
