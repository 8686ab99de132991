import { labels } from '@evcs/contract/labels';
import { type DayKind, dayKinds, policyLabels, policySettings } from '@evcs/contract/policy';
import { labelWithUnit } from '@evcs/domain/units';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface PolicyTables {
  policySettings: { name: string; value: number; version: number };
  calendarDays: { day: string; kind: DayKind; name: string | null };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends PolicyTables {}
}

const settingNames = Object.fromEntries(
  Object.entries(policySettings).flatMap(([section, settings]) =>
    Object.entries(settings).map(([key, { label, unit }]) => [
      `${section}.${key}`,
      labelWithUnit(label, unit),
    ]),
  ),
);

export const policyTables: TablePolicies<PolicyTables> = {
  policySettings: {
    label: policyLabels.setting,
    readWith: 'policy:read',
    columns: {
      name: column.word(labels.name, settingNames),
      value: column.plain(policyLabels.value),
      version: column.plain(labels.version),
    },
  },
  calendarDays: {
    label: policyLabels.calendar,
    readWith: 'policy:read',
    columns: {
      day: column.plain({ zh: '日期', en: 'Day' }),
      kind: column.word(policyLabels.dayKind, dayKinds),
      name: column.plain(labels.name),
    },
  },
};
