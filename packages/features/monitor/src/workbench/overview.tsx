import { queryFor } from '@evcs/api-client';
import { operatorLabels } from '@evcs/contract/operators';
import { getWorkbench } from '@evcs/contract/workbench';
import {
  CardStack,
  formatNumber,
  KeyFigures,
  LoadingState,
  QueryFailure,
  SectionTitle,
  usageFigures,
  usePage,
  useText,
} from '@evcs/ui';
import { ToDo } from '@evcs/ui/to-do';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { UnhandledAlarms } from '../alarms/unhandled-alarms.tsx';
import { Feeds } from './feeds.tsx';

export function Overview() {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const { data, error, refetch } = useQuery(queryFor(getWorkbench, {}));
  if (!data) {
    return error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />;
  }

  const { toDo, today, onlineRate } = data;
  const { orders, energyKwh, chargingHours, totalAmount, electricityFee, serviceFee } =
    usageFigures(data.usage);
  const [electricity, service] = [electricityFee, serviceFee].map(
    ({ label, value }) => `${label}\u00A0${formatNumber(value)}`,
  );
  const href = linkTo('orderList', { from: today, to: today });
  return (
    <CardStack>
      <ToDo counts={toDo} />
      <SectionTitle note={today}>{t`Today so far`}</SectionTitle>
      <KeyFigures
        figures={[
          { ...orders, href },
          { ...energyKwh, href },
          { ...chargingHours, href },
          {
            ...totalAmount,
            href,
            note: [electricity, service, totalAmount.note].filter(Boolean).join(' · '),
          },
          {
            label: text(operatorLabels.onlineRate),
            value: onlineRate === null ? null : onlineRate * 100,
            places: 1,
            unit: '%',
            hint: t`Connectors that are not offline, of those whose status is known. A silent operator's are not known.`,
            href: linkTo('equipmentMonitor'),
          },
        ]}
      />
      <Feeds />
      {Boolean(toDo.alarms) && <UnhandledAlarms />}
    </CardStack>
  );
}
