import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import {
  listStationTownships,
  listTownships,
  setTownship,
  type StationTownship,
  targetLabels as names,
} from '@evcs/contract/targets';
import {
  field,
  filter,
  FormDialog,
  ListPage,
  RecordLink,
  StatusBadge,
  useDialog,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { detailLabels } from '@evcs/contract/asset-details';

export function StationTownships() {
  const { t } = useLingui();
  const text = useText();
  const { township } = usePage().query;
  const { dialog, open, onClose } = useDialog();
  const none = t`No township`;
  return (
    <>
      <ListPage
        endpoint={listStationTownships}
        title={text(names.publicStations)}
        filters={[
          filter.search(t`Name or address`),
          ...filter.where(),
          filter.select('placed', names.township, [
            { value: 'no', label: none },
            { value: 'yes', label: t`Has a township` },
          ]),
          ...(township
            ? [
                filter.select('township', detailLabels.township, [
                  { value: township, label: township },
                ]),
              ]
            : []),
        ]}
        columns={(column) => [
          column.custom(
            'name',
            labels.station,
            ({ id, name }) => (
              <RecordLink kind="station" id={id}>
                {name}
              </RecordLink>
            ),
            { maxWidth: 280 },
          ),
          column.custom(
            'township',
            names.township,
            (row) => row.township?.name ?? <StatusBadge tone="warning">{none}</StatusBadge>,
          ),
          column.custom(
            'source',
            t`Township from`,
            (row) => row.township && (row.isTyped ? t`Set by staff` : t`Stated by its operator`),
          ),
          column.place(),
          column.text('address', labels.address, { maxWidth: 280 }),
          column.operator(),
          column.id('statedCode', names.statedCode),
        ]}
        rowActions={(row) => [
          {
            label: t`Set township`,
            permission: 'township:edit',
            onClick: () => open(<SetTownship station={row} onClose={onClose} />),
          },
        ]}
        emptyHint={t`Public stations in service are listed here.`}
      />
      {dialog}
    </>
  );
}

function SetTownship({ station, onClose }: { station: StationTownship; onClose: () => void }) {
  const { t } = useLingui();
  const { cityCode, countyCode } = station;
  const { data } = useQuery(
    queryFor(listTownships, {
      cityCode: cityCode ?? undefined,
      countyCode: countyCode ?? undefined,
      sort: 'id',
      pageSize: 200,
    }),
  );
  return (
    <FormDialog
      endpoint={setTownship}
      title={station.name}
      values={{ id: station.id, township: station.isTyped ? station.township?.id : null }}
      fields={[
        field.select(
          'township',
          names.township,
          (data?.items ?? []).map(({ id, name }) => ({ value: id, label: name })),
          {
            description: t`No feed or file overwrites it. Leave it empty to use what the operator states.`,
          },
        ),
      ]}
      success={t`The township is set`}
      onClose={onClose}
    >
      {station.address}
    </FormDialog>
  );
}
