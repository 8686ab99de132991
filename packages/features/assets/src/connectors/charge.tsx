import type { Connector } from '@evcs/contract/equipment';
import { formatNumber, RecordLink } from '@evcs/ui';
import { t } from '@lingui/core/macro';

/** The charge so far, as a link to its order. */
export function Charge({
  order: { id, soc, energyKwh },
}: {
  order: NonNullable<Connector['order']>;
}) {
  // An AC pile cannot read the car's SOC, and sends 0.
  const figures = [
    soc && `SOC ${formatNumber(soc)}%`,
    energyKwh && `${formatNumber(Number(energyKwh), 2)} kWh`,
  ];
  return (
    <RecordLink kind="order" id={id}>
      {figures.filter(Boolean).join(' · ') || t`Current order`}
    </RecordLink>
  );
}

export const chargeColumn = () => ({
  key: 'order',
  label: t`Current order`,
  render: ({ order }: Connector) => order && <Charge order={order} />,
});
