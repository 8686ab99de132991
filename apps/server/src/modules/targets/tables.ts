import { labels } from '@evcs/contract/labels';
import { targetLabels as names } from '@evcs/contract/targets';
import { metricProfiles, type TargetMetric } from '@evcs/domain/targets';
import { mapValues } from 'es-toolkit';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';
import { detailLabels } from '@evcs/contract/asset-details';

interface TargetTables {
  targets: {
    id: Generated<number>;
    version: Generated<number>;
    year: number;
    regionCode: string;
    metric: TargetMetric;
    target: number | null;
  };
  townships: { code: string; name: string; cityCode: string; countyCode: string | null };
  vehicleCounts: {
    id: Generated<number>;
    regionCode: string;
    day: string;
    vehicles: number;
    privatePiles: number | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends TargetTables {}
}

const readWith = 'target:read';

export const targetTables: TablePolicies<TargetTables> = {
  targets: {
    label: names.targets,
    readWith,
    columns: {
      regionCode: column.region(names.region),
      metric: column.word(
        names.metric,
        mapValues(metricProfiles, ({ label }) => label),
      ),
      year: column.plain(names.year),
      target: column.plain(names.target),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  townships: {
    label: names.township,
    readWith,
    columns: {
      name: column.plain(labels.name),
      code: column.plain(detailLabels.township),
      cityCode: column.region(labels.city),
      countyCode: column.region(labels.county),
    },
  },
  vehicleCounts: {
    label: names.vehicleCounts,
    readWith,
    columns: {
      regionCode: column.region(names.region),
      day: column.plain(names.countedOn),
      vehicles: column.plain(names.vehicles),
      privatePiles: column.plain(names.privatePiles),
      id: column.plain(labels.id),
    },
  },
};
