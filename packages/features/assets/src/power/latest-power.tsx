import { queryFor } from '@evcs/api-client';
import { getConnectorPower, getPilePower } from '@evcs/contract/power';
import { Card, FieldGrid, useReloading } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';

/** The last real-time power of a pile or connector. One that has none shows nothing. */
export function LatestPower({ of, id }: { of: 'pile' | 'connector'; id: string }) {
  const { t } = useLingui();
  const endpoint = of === 'pile' ? getPilePower : getConnectorPower;
  const { data } = useQuery(queryFor(endpoint, { id }));
  useReloading([endpoint], 60);
  if (!data?.latest) return null;
  return (
    <Card title={t`Real-time power`}>
      <FieldGrid
        record={data.latest}
        fields={(column) => [
          column.number('kw', t`Latest reading`, { unit: 'kW', places: 1 }),
          column.time('at', t`Measured at`),
        ]}
      />
    </Card>
  );
}
