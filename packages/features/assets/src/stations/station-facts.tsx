import { detailLabels } from '@evcs/contract/asset-details';
import { assetLabels, type StationOverview } from '@evcs/contract/assets';
import { labels, valueLabels } from '@evcs/contract/labels';
import {
  parkingCharge,
  parkingLevel,
  siteKind,
  starLevel,
  stationService,
  stationType,
} from '@evcs/domain/enums';
import { Card, CardSplit, FieldGrid, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { codedField, ifSent, stationField } from '../detail-text.ts';
import { OwnerLink } from '../owners/owner-link.tsx';
import { StationMap } from './station-map.tsx';

export function StationFacts({ station }: { station: StationOverview }) {
  const { t } = useLingui();
  const text = useText();
  const { hostedOperatorId, isAlwaysOpen } = station.details;
  return (
    <CardSplit>
      <Card title={t`Basic information`}>
        <FieldGrid
          record={station}
          fields={(column) => [
            column.id('stationId', labels.stationId),
            column.operator(),
            column.custom('owner', labels.owner, () => <OwnerLink station={station} />),
            ...ifSent(
              column.id('ownerCreditCode', t`Owner's credit code`),
              column.custom(
                'hosted',
                t`Operator that it names`,
                () => station.hostedOperatorName ?? hostedOperatorId,
              ),
              column.id('uniqueId', t`Province-wide code`),
            ),
            column.place(),
            ...ifSent(column.text('townshipCode', detailLabels.township)),
            column.text('address', labels.address),
            column.enumeration('type', labels.stationType, stationType),
            column.enumeration('siteKind', labels.siteKind, siteKind),
            column.enumeration('stars', assetLabels.stars, starLevel),
            stationField('serviceTel', t`Service phone`),
            stationField('openingHours', t`Opening hours`),
            stationField('parkingSpaces', t`Parking bays`),
            stationField('parkFee', t`Parking fee`),
            ...ifSent(
              stationField('electricityFee', t`Electricity tariff`),
              stationField('serviceFee', t`Service tariff`),
              codedField('parkingCharge', t`Parking terms`, parkingCharge),
              codedField('parkingLevel', t`Parking level`, parkingLevel),
              column.custom('isAlwaysOpen', t`Open all day`, () =>
                isAlwaysOpen === undefined ? null : text(valueLabels[isAlwaysOpen ? 'yes' : 'no']),
              ),
              codedField('serviceKind', t`Station class`, stationService),
              column.id('gridAccount', detailLabels.gridAccount),
              stationField('capacityKva', text(detailLabels.capacity), 'kVA'),
              stationField('statedTotalKw', t`Total power as stated`, 'kW'),
              stationField('investmentCode', t`Investment project code`),
            ),
            column.text('inServiceOn', assetLabels.inServiceDate),
            column.time('updatedAt', labels.updatedAt),
          ]}
        />
      </Card>
      <Card
        title={t`Position`}
        note={
          station.lng === null ? undefined : `${station.lng.toFixed(6)}, ${station.lat?.toFixed(6)}`
        }
      >
        <StationMap station={station} />
      </Card>
    </CardSplit>
  );
}
