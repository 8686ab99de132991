import { audienceProfiles } from '@evcs/domain/audiences';
import type { Enumeration } from '@evcs/domain/enums';
import type { Permission } from '@evcs/domain/permissions';
import { type CodeLabels, type Language, optionsOf, type Text } from '@evcs/domain/text';
import { labelWithUnit, type Unit } from '@evcs/domain/units';
import { mapValues } from 'es-toolkit';
import { snakeCase } from './bulk.ts';

type Mask = (text: string) => string;

/** What a column holds, which decides how the audit trail records and shows it. */
export type ColumnPolicy = { label: Text } & (
  | { kind: 'plain' | 'secret' | 'region' | 'scope' }
  | { kind: 'masked'; mask: Mask }
  | { kind: 'json'; masks: Record<string, Mask> }
  | { kind: 'code'; labelOf: (code: string) => Text | undefined }
  | {
      kind: 'reference';
      to: { table: string; key: string; name: string };
      words?: Record<string, Text>;
    }
);

export const column = {
  /** Shown as stored, apart from any phone or ID number that was typed into it. */
  plain: (label: Text, unit?: Unit): ColumnPolicy => ({
    kind: 'plain',
    label: labelWithUnit(label, unit),
  }),
  fen: (label: Text): ColumnPolicy => column.plain(label, 'fen'),
  /** Never recorded. The trail says only whether it changed. */
  secret: (label: Text): ColumnPolicy => ({ kind: 'secret', label }),
  masked: (label: Text, mask: Mask): ColumnPolicy => ({ kind: 'masked', label, mask }),
  /** `masks` names the keys, at any depth, whose values are personal. */
  json: (label: Text, masks: Record<string, Mask>): ColumnPolicy => ({
    kind: 'json',
    label,
    masks,
  }),
  region: (label: Text): ColumnPolicy => ({ kind: 'region', label }),
  scope: (label: Text): ColumnPolicy => ({ kind: 'scope', label }),
  /** A number from an enumeration. */
  code: (label: Text, codes: Enumeration): ColumnPolicy => ({
    kind: 'code',
    label,
    labelOf: (code) => codes.label(Number(code)),
  }),
  /** One of these words, or a list of them. */
  word: (label: Text, words: CodeLabels): ColumnPolicy => ({
    kind: 'code',
    label,
    labelOf: (word) => optionsOf(words).find(({ value }) => value === word)?.label,
  }),
  /** A console, or a list of consoles. */
  audience: (label: Text): ColumnPolicy =>
    column.word(
      label,
      mapValues(audienceProfiles, ({ title }) => title),
    ),
  /** The key of a row in another table, which is shown by that row's name, or else by `words`. */
  reference: (
    label: Text,
    table: string,
    { key = 'id', name = 'name' } = {},
    words?: Record<string, Text>,
  ): ColumnPolicy => ({
    kind: 'reference',
    label,
    to: { table, key, name },
    words,
  }),
};

/** `row` has the columns under their names in SQL. */
export type NameOfRow = (
  row: Record<string, unknown>,
  words: { language: Language; jobs: readonly { name: string; label: Text }[] },
) => unknown;

export interface AuditedTable<Columns = Record<string, unknown>> {
  label: Text;
  /** What a reader of the system log needs, to see this table's changes there. */
  readWith: Permission;
  /** Names a record in the system log, where no column holds its name in words. */
  nameOf?: NameOfRow;
  /** Every column, in the order in which the log shows them. */
  columns: Record<keyof Columns, ColumnPolicy>;
}

/** `unaudited` is for views, sums, logs and bookkeeping, whose rows would only bury what a person changed. */
export type TablePolicy<Columns = Record<string, unknown>> = AuditedTable<Columns> | 'unaudited';

/** A table or column that declares no policy does not compile. */
export type TablePolicies<Own> = { [Name in keyof Own]: TablePolicy<Own[Name]> };

/** The audited tables and their columns, by their names in SQL. */
export type AuditedTables = ReadonlyMap<
  string,
  Omit<AuditedTable, 'columns'> & { columns: ReadonlyMap<string, ColumnPolicy> }
>;

export const auditedTablesOf = (policies: Record<string, TablePolicy>): AuditedTables =>
  new Map(
    Object.entries(policies).flatMap(([name, policy]) => {
      if (policy === 'unaudited') return [];
      const columns = Object.entries(policy.columns).map(
        ([key, each]) => [snakeCase(key), each] as const,
      );
      return [[snakeCase(name), { ...policy, columns: new Map(columns) }] as const];
    }),
  );
