import { queryFor } from '@evcs/api-client';
import { getOnlineRate } from '@evcs/contract/availability';
import { type Figure, formatNumber, type Query, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { asPercent } from './key-figures.ts';

export function useOnlineRate(where: Query): Figure {
  const { t } = useLingui();
  const { data } = useQuery({ ...queryFor(getOnlineRate, where), refetchInterval: 60_000 });
  const count = formatNumber(data?.unknownConnectors);
  return {
    label: t`Online now`,
    ...asPercent(data?.onlineRate),
    hint: t`Connectors that are not offline ÷ those whose status is known. A faulty connector is online, but not available.`,
    note: data?.unknownConnectors ? t`${count} connectors of unknown status` : undefined,
    href: usePage().linkTo('equipmentMonitor', where),
  };
}
