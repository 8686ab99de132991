import { labels } from '@evcs/contract/labels';
import type { Enumeration } from '@evcs/domain/enums';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { yuan } from '../figures/figure.ts';
import { type Label, textOf } from '../language.ts';
import type { RecordKind } from '../page/page-context.ts';
import { RecordLink } from '../page/page-link.tsx';
import { CopyableId } from '../values/copyable-id.tsx';
import { formatDuration, formatNumber, formatTime } from '../values/format.ts';
import { StatusBadge } from '../values/status-badge.tsx';

interface ColumnOptions {
  /** Shown in the header. */
  unit?: string;
  align?: 'right';
  /** Longer text is cut short, and shown whole on hover. */
  maxWidth?: number;
  /** Off until someone chooses it. */
  hidden?: boolean;
  /** A detail page leaves it out where it is empty. */
  optional?: boolean;
}

/** A table's column, or a field of a detail page. It sorts when its endpoint can sort by `key`. */
export interface Column<Row> extends ColumnOptions {
  key: string;
  label: string;
  /** Null or undefined shows as "—". */
  render: (row: Row) => ReactNode;
}

type FieldOf<Row, Value> = {
  [Key in keyof Row & string]: Row[Key] extends Value | null | undefined ? Key : never;
}[keyof Row & string];

type Options<Row> = ColumnOptions & {
  /** Makes the cell a link to a record. */
  link?: (row: Row) => { kind: RecordKind; id: string };
};

/** `column.money('totalAmount', labels.total)` compiles only for a field of the right type. */
export function columnBuilders<Row>() {
  const custom = (
    key: string,
    label: Label,
    render: Column<Row>['render'],
    options?: ColumnOptions,
  ): Column<Row> => ({ key, label: textOf(label), render, ...options });

  function field<Value>(
    key: FieldOf<Row, Value>,
    label: Label,
    show: (value: Value, row: Row) => ReactNode,
    options?: ColumnOptions,
  ) {
    return custom(
      key,
      label,
      (row) => {
        // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- FieldOf admits only such fields
        const value = row[key] as Value | null | undefined;
        return value === null || value === undefined || value === '' ? null : show(value, row);
      },
      options,
    );
  }

  const linked = (text: string, row: Row, options?: Options<Row>) =>
    options?.link ? <RecordLink {...options.link(row)}>{text}</RecordLink> : text;

  const number = (
    key: FieldOf<Row, number | string>,
    label: Label,
    options?: ColumnOptions & { places?: number },
  ) =>
    field<number | string>(key, label, (value) => formatNumber(value, options?.places), {
      align: 'right',
      ...options,
    });

  return {
    custom,
    number,
    text: (key: FieldOf<Row, string>, label: Label, options?: Options<Row>) =>
      field<string>(key, label, (text, row) => linked(text, row, options), options),
    id: (key: FieldOf<Row, string>, label: Label, options?: Options<Row>) =>
      field<string>(
        key,
        label,
        (id, row) => <CopyableId value={id}>{linked(id, row, options)}</CopyableId>,
        options,
      ),
    enumeration: (
      key: FieldOf<Row, number>,
      label: Label,
      of: Enumeration,
      options?: ColumnOptions,
    ) => field<number>(key, label, (code) => textOf(of.label(code)), options),
    status: (key: FieldOf<Row, number>, label: Label, of: Enumeration, options?: ColumnOptions) =>
      field<number>(
        key,
        label,
        (code) => <StatusBadge tone={of.tone(code)}>{textOf(of.label(code))}</StatusBadge>,
        options,
      ),
    money: (key: FieldOf<Row, number | string>, label: Label, options?: ColumnOptions) =>
      number(key, label, { unit: yuan, places: 2, ...options }),
    energy: (key: FieldOf<Row, number | string>, label: Label, options?: ColumnOptions) =>
      number(key, label, { unit: 'kWh', places: 3, ...options }),
    time: (key: FieldOf<Row, string>, label: Label, options?: ColumnOptions) =>
      field<string>(key, label, formatTime, options),
    duration: (key: FieldOf<Row, number>, label: Label, options?: ColumnOptions) =>
      field<number>(key, label, formatDuration, { align: 'right', ...options }),
    /** For a field that holds a related record's `id` and `name`. */
    record: (
      key: FieldOf<Row, { id: string; name: string }>,
      label: Label,
      kind: RecordKind,
      options?: ColumnOptions,
    ) =>
      field<{ id: string; name: string }>(
        key,
        label,
        ({ id, name }) => (
          <RecordLink kind={kind} id={id}>
            {name}
          </RecordLink>
        ),
        options,
      ),
    place: (
      options?: ColumnOptions,
    ): Column<{ cityName: string | null; countyName: string | null }> => ({
      key: 'place',
      label: t`City and county`,
      // A municipality's district is both.
      render: ({ cityName, countyName }) =>
        [...new Set([cityName, countyName])].filter(Boolean).join(' · ') || null,
      ...options,
    }),
    operator: (options?: ColumnOptions): Column<{ operatorId: string; operatorName: string }> => ({
      key: 'operator',
      label: textOf(labels.operator),
      render: ({ operatorId, operatorName }) => (
        <RecordLink kind="operator" id={operatorId}>
          {operatorName}
        </RecordLink>
      ),
      maxWidth: 150,
      ...options,
    }),
  };
}

export type ColumnBuilders<Row> = ReturnType<typeof columnBuilders<Row>>;
export type DeclareColumns<Row> = (column: ColumnBuilders<Row>) => Column<Row>[];
