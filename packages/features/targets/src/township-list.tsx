import { useAccess } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import {
  listTownships,
  removeTownship,
  targetLabels as names,
  type Township,
  townshipsImport,
} from '@evcs/contract/targets';
import {
  changeQuery,
  ConfirmDialog,
  filter,
  formatPercent,
  LinkButton,
  ListPage,
  PageLink,
  shareOf,
  StatusBadge,
  useDialog,
  usePage,
  useText,
} from '@evcs/ui';
import { TableImportDialog } from '@evcs/ui/imports';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { detailLabels } from '@evcs/contract/asset-details';

export function TownshipList() {
  const { t } = useLingui();
  const text = useText();
  const { query, linkTo } = usePage();
  const { dialog, open, onClose } = useDialog();
  const mayEdit = useAccess().can('township:edit');
  const where = changeQuery({}, { cityCode: query.cityCode, countyCode: query.countyCode });
  const [served, bare] = [t`Has a public station`, t`No public station`];
  const importing = (
    <TableImportDialog of={townshipsImport} onClose={onClose}>
      {t`Each row has a township's code, of 9 or 12 digits, and its name. New ones are added, and none is removed.`}
    </TableImportDialog>
  );
  const remove = ({ id, name }: Township) => (
    <ConfirmDialog
      endpoint={removeTownship}
      title={text(removeTownship.action)}
      values={{ id }}
      subject={name}
      consequence={t`Its stations then count as having no township.`}
      submitLabel={t`Delete`}
      success={t`The township is removed`}
      onClose={onClose}
    />
  );
  return (
    <>
      <ListPage
        endpoint={listTownships}
        title={text(names.townships)}
        filters={[
          filter.search(names.township),
          ...filter.place(),
          filter.select('served', t`Coverage`, [
            { value: 'no', label: bare },
            { value: 'yes', label: served },
          ]),
        ]}
        columns={(column) => [
          column.text('name', names.township),
          column.id('id', detailLabels.township),
          column.text('cityName', labels.city),
          column.text('countyName', labels.county),
          column.custom(
            'stations',
            names.publicStations,
            ({ id, stations }) =>
              stations > 0 ? (
                <PageLink to="stationTownships" query={{ township: id }}>
                  {stations}
                </PageLink>
              ) : (
                <StatusBadge tone="warning">{bare}</StatusBadge>
              ),
            { align: 'right' },
          ),
        ]}
        figures={({ totals }) => [
          { label: text(names.township), value: totals.townships },
          {
            label: served,
            value: totals.served,
            note: formatPercent(shareOf(totals.served, totals.townships)),
          },
          {
            label: t`Public stations with no township`,
            value: totals.stationsWithout,
            href: linkTo('stationTownships', { ...where, placed: 'no' }),
          },
        ]}
        actions={
          <>
            <LinkButton
              href={linkTo('stationTownships', where)}
            >{t`Stations' townships`}</LinkButton>
            {mayEdit && (
              <Button onClick={() => open(importing)}>{text(townshipsImport.run.action)}</Button>
            )}
          </>
        }
        rowActions={(row) => [
          {
            label: t`Delete`,
            permission: 'township:edit',
            destructive: true,
            onClick: () => open(remove(row)),
          },
        ]}
        emptyHint={t`Import the register of townships to see which have no public station.`}
      />
      {dialog}
    </>
  );
}
