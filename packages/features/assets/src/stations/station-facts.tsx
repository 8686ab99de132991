import { assetLabels, type StationOverview } from '@evcs/contract/assets';
import { labels } from '@evcs/contract/labels';
import { siteKind, starLevel, stationType } from '@evcs/domain/enums';
import { Card, CardSplit, FieldGrid } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { stationField } from '../detail-text.ts';
import { StationMap } from './station-map.tsx';

export function StationFacts({ station }: { station: StationOverview }) {
  const { t } = useLingui();
  return (
    <CardSplit>
      <Card title={t`Basic information`}>
        <FieldGrid
          record={station}
          fields={(column) => [
            column.id('stationId', labels.stationId),
            column.operator(),
            stationField('ownerId', t`Equipment owner`),
            column.place(),
            column.text('townshipCode', t`Township code`),
            column.text('address', labels.address),
            column.enumeration('type', labels.stationType, stationType),
            column.enumeration('siteKind', labels.siteKind, siteKind),
            column.enumeration('stars', assetLabels.stars, starLevel),
            stationField('serviceTel', t`Service phone`),
            stationField('openingHours', t`Opening hours`),
            stationField('parkingSpaces', t`Parking bays`),
            stationField('electricityFee', t`Electricity tariff`),
            stationField('serviceFee', t`Service tariff`),
            stationField('parkFee', t`Parking fee`),
            column.text('inServiceOn', assetLabels.inServiceDate),
            column.time('updatedAt', labels.updatedAt),
          ]}
        />
      </Card>
      <Card
        title={t`Position`}
        note={station.lng === null ? undefined : `${station.lng}, ${station.lat}`}
      >
        <StationMap station={station} />
      </Card>
    </CardSplit>
  );
}
