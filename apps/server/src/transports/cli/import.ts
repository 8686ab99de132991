import {
  dateOrders,
  decimalMarks,
  encodings,
  type ImportKind,
  type ReadOptions,
  withAnswer,
} from '@evcs/contract/import-options';
import { importKinds } from '@evcs/contract/imports';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import {
  importLocalFile,
  type ImportRequest,
  orderFields,
  stationFields,
} from '../../modules/imports/index.ts';
import { keepGarbageSmall } from '../../platform/keep-garbage-small.ts';
import { remarksOn, reportAsJson, showProgress, summaryOf } from './import-output.ts';
import { startServices } from './start-services.ts';
import { datums } from '@evcs/domain/datums';

interface Options extends ReadOptions, Pick<ImportRequest, 'dryRun' | 'skipInvalid'> {
  word?: ReadOptions['words'];
  operator: string;
  json?: boolean;
}

function addPair(pair: string, pairs: Record<string, string> = {}): Record<string, string> {
  const [, field, value = ''] = /^\s*(\w+)\s*=(.*)$/s.exec(pair) ?? [];
  if (!field) throw new InvalidArgumentError('It must be a field, then "=", then its value.');
  if (Object.hasOwn(pairs, field)) throw new InvalidArgumentError(`${field} is given twice.`);
  return { ...pairs, [field]: value };
}

function addWord(text: string, words: ReadOptions['words'] = {}): ReadOptions['words'] {
  const [, field, word = '', value = ''] = /^\s*(\w+)\s*[:：](.+)=(.+)$/s.exec(text) ?? [];
  if (!field)
    throw new InvalidArgumentError('It must be FIELD:WORD=MEANING, as in status:结单=booked.');
  return withAnswer({ words }, { about: 'words', field, word: word.trim(), value: value.trim() })
    .words;
}

const fieldsHelp = `
Station fields: ${Object.keys(stationFields).join(' ')}

Order fields: ${Object.keys(orderFields).join(' ')}`;

export const importCommand = new Command('import')
  .description("check an operator's spreadsheet, then store it")
  .addArgument(new Argument('<kind>', 'what the file holds').choices(Object.keys(importKinds)))
  .argument('<file>', 'its path')
  .requiredOption('--operator <id>', 'whose records these are')
  .option(
    '--map <field=header>',
    "a field's column: its header, #NUMBER, or nothing for none",
    addPair,
  )
  .option('--set <field=value>', 'one value for every row', addPair)
  .option('--unit <field=unit>', 'the unit, where the header does not give it', addPair)
  .option('--word <field:word=meaning>', 'what a status, a type or an unusual row means', addWord)
  .addOption(new Option('--datum <datum>', 'of the coordinates; gcj02 by default').choices(datums))
  .addOption(new Option('--date-order <order>', 'of dates such as 05/01/2024').choices(dateOrders))
  .addOption(new Option('--decimal-mark <mark>', 'of numbers such as 12,5').choices(decimalMarks))
  .addOption(
    new Option('--encoding <encoding>', 'of a text file that reads garbled').choices(encodings),
  )
  .option('--dry-run', 'say what would happen, and store nothing')
  .option('--skip-invalid', 'store the good rows even if some are bad')
  .option('--json', 'print JSON')
  .addHelpText('after', fieldsHelp)
  .action(
    async (
      kind: ImportKind,
      path: string,
      { operator, json, word: words, ...options }: Options,
    ) => {
      using _thrift = keepGarbageSmall();
      await using services = await startServices({
        runsOnFullDisk: options.dryRun,
        instead: 'import the file in the operations console (/operation/import)',
      });
      const request = { ...options, words, path, operatorId: operator, onProgress: showProgress };
      const report = await importLocalFile(services, kind, request).finally(() =>
        showProgress(null),
      );

      console.error(remarksOn(report, options.dryRun).join('\n'));
      console.log(json ? JSON.stringify(reportAsJson(report)) : summaryOf(report));
      if (report.refused) process.exitCode = 1;
    },
  );
