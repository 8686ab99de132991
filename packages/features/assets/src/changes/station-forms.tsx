import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import {
  addStation,
  editStation,
  listFileOperators,
  reportableStatuses,
  stationValues,
} from '@evcs/contract/asset-changes';
import { assetLabels, getStationOverview } from '@evcs/contract/assets';
import { labels } from '@evcs/contract/labels';
import { siteKind, stationStatus, stationType } from '@evcs/domain/enums';
import { Dialog, field, FormDialog, LoadingState, QueryFailure, useCities } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { savedMessage } from './saved-message.ts';

function useStationFields() {
  const { t } = useLingui();
  const areas = (useCities() ?? []).flatMap((city) => [
    { value: city.code, label: city.name },
    ...city.counties
      .filter(({ code }) => code !== city.code)
      .map(({ code, name }) => ({ value: code, label: `${city.name} · ${name}` })),
  ]);
  return [
    field.text('name', labels.stationFullName),
    field.select('areaCode', t`City and county`, areas),
    field.text('address', labels.address),
    field.number('lng', labels.longitude, { placeholder: t`GCJ-02, as on Amap or Tencent Maps` }),
    field.number('lat', labels.latitude),
    field.enumeration('type', labels.stationType, stationType),
    field.enumeration('status', assetLabels.stationStatus, {
      ...stationStatus,
      options: reportableStatuses,
    }),
    field.enumeration('siteKind', labels.siteKind, siteKind),
    field.day('inServiceOn', assetLabels.inServiceDate),
    field.number('declaredPiles', assetLabels.declaredPiles, {
      placeholder: t`Counts only while no piles are listed`,
    }),
    field.number('parkingSpaces', t`Parking bays`),
    field.text('serviceTel', t`Service phone`),
    field.text('openingHours', t`Opening hours`),
    field.text('electricityFee', t`Electricity tariff`),
    field.text('serviceFee', t`Service tariff`),
  ].map((each) => ({ ...each, half: each.key !== 'address' }));
}

/** Shown only while some operator in scope sends only files. */
export function AddStationButton() {
  const { t } = useLingui();
  const [isOpen, setIsOpen] = useState(false);
  const fields = useStationFields();
  const enabled = useAccess().can('station:edit');
  const { data: operators = [] } = useQuery({ ...queryFor(listFileOperators, {}), enabled });
  if (operators.length === 0) return null;
  const choices = operators.map(({ operatorId, name }) => ({ value: operatorId, label: name }));
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t`Add a station`}</Button>
      {isOpen && (
        <FormDialog
          endpoint={addStation}
          width={680}
          title={t`Add a station`}
          values={{
            operatorId: choices.length === 1 ? choices[0]?.value : undefined,
            status: stationStatus.code.inUse,
          }}
          fields={[
            field.select('operatorId', labels.operator, choices, {
              description: t`Only operators that send files. The others' stations come from their feeds.`,
            }),
            field.text('stationId', labels.stationId),
            ...fields,
          ]}
          success={savedMessage}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}

export function EditStation({ id, onClose }: { id: string; onClose: () => void }) {
  const { t } = useLingui();
  const fields = useStationFields();
  const { data: station, error, refetch } = useQuery(queryFor(getStationOverview, { id }));
  if (!station) {
    return (
      <Dialog title={t`Edit the station`} onClose={onClose}>
        {error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />}
      </Dialog>
    );
  }
  const listsPiles = !station.pilesDeclared && station.pileCount !== null;
  return (
    <FormDialog
      endpoint={editStation}
      width={680}
      title={t`Edit the station`}
      values={stationValues(station)}
      fields={fields.filter(({ key }) => !listsPiles || key !== 'declaredPiles')}
      success={savedMessage}
      onClose={onClose}
    />
  );
}
