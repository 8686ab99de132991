import { numbered, rowKey } from '@evcs/ui/imports';
import type { ImportSummary } from '@evcs/contract/import-account';
import { labels } from '@evcs/contract/labels';
import { stationStatus, stationType } from '@evcs/domain/enums';
import {
  Card,
  type Figure,
  formatTime,
  KeyFigures,
  LocalTable,
  measureWord,
  SectionTitle,
  useCities,
  useText,
  yuan,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

type Of<Kind> = Extract<ImportSummary, { kind: Kind }>;

/** What an import stores, as the platform holds it, so that a wrong unit or date stands out. */
export function Summary({ summary, isPlan }: { summary: ImportSummary; isPlan: boolean }) {
  const { t } = useLingui();
  const title = isPlan ? t`The first records, as they will be stored` : t`The first records stored`;
  return (
    <>
      <SectionTitle note={t`New and changed records only`}>
        {isPlan ? t`What will be stored` : t`What was stored`}
      </SectionTitle>
      {summary.kind === 'orders' ? (
        <Orders summary={summary} title={title} />
      ) : (
        <Stations summary={summary} title={title} />
      )}
      <Cities summary={summary} />
    </>
  );
}

function usePlaceNames() {
  const places = useCities()?.flatMap((city) => [city, ...city.counties]);
  return (code: string | null) => places?.find((place) => place.code === code)?.name ?? code;
}

const dayOf = (instant: string | null) => formatTime(instant).slice(0, 10);

function Orders({ summary, title }: { summary: Of<'orders'>; title: string }) {
  const { t } = useLingui();
  const text = useText();
  const nameOf = usePlaceNames();
  const [from, to] = [dayOf(summary.from), dayOf(summary.to)];
  const hasRefunds = Number(summary.refundAmount) > 0;
  const has = (key: keyof Of<'orders'>['first'][number]) =>
    summary.first.some((order) => order[key] !== null);
  const figures: Figure[] = [
    {
      label: t`Orders`,
      value: summary.orders,
      unit: measureWord('单'),
      note: from === to ? from : t`${from} to ${to}`,
    },
    { label: text(labels.energy), value: summary.energyKwh, unit: 'kWh' },
    {
      label: t`Total amount`,
      value: summary.totalAmount,
      unit: yuan,
      note: summary.totalAmount === null ? t`No amounts were read` : undefined,
    },
    ...(hasRefunds
      ? [{ label: text(labels.refund), value: summary.refundAmount, unit: yuan }]
      : []),
    {
      label: t`Mean price of a kWh`,
      value: summary.meanPrice === null ? null : Number(summary.meanPrice),
      places: 2,
      unit: yuan,
    },
    {
      label: text(labels.stations),
      value: summary.stations || null,
      unit: measureWord('座'),
      note: summary.stations ? undefined : t`None matches a known station`,
    },
  ];
  return (
    <>
      <KeyFigures figures={figures} />
      <Card title={title} flush>
        <LocalTable
          title={title}
          rows={numbered(summary.first)}
          rowKey={rowKey}
          columns={(column) => [
            column.text('orderNo', labels.orderNumber, { maxWidth: 200 }),
            column.time('startTime', labels.startTime),
            column.time('endTime', labels.endTime),
            column.energy('energyKwh', labels.energy),
            ...(has('electricityFee')
              ? [column.money('electricityFee', labels.electricityFee)]
              : []),
            ...(has('serviceFee') ? [column.money('serviceFee', labels.serviceFee)] : []),
            column.money('totalAmount', labels.total),
            ...(hasRefunds ? [column.money('refundAmount', labels.refund)] : []),
            column.text('station', labels.station, { maxWidth: 200 }),
            ...(has('connectorId') ? [column.text('connectorId', t`Pile or connector`)] : []),
            column.custom('city', labels.city, ({ cityCode }) => nameOf(cityCode)),
          ]}
        />
      </Card>
    </>
  );
}

function Stations({ summary, title }: { summary: Of<'stations'>; title: string }) {
  const { t } = useLingui();
  const text = useText();
  const nameOf = usePlaceNames();
  const stations = measureWord('座');
  const rows = summary.first.map((station) => ({
    ...station,
    cityName: nameOf(station.cityCode),
    countyName: nameOf(station.countyCode),
  }));
  return (
    <>
      <KeyFigures
        figures={[
          { label: text(labels.stations), value: summary.stations, unit: stations },
          { label: text(labels.piles), value: summary.piles, unit: measureWord('台') },
          {
            label: text(labels.connectors),
            value: summary.connectors || null,
            unit: measureWord('个'),
          },
          { label: t`Stations with a position`, value: summary.located, unit: stations },
        ]}
      />
      <Card title={title} flush>
        <LocalTable
          title={title}
          rows={numbered(rows)}
          rowKey={rowKey}
          columns={(column) => [
            column.text('name', labels.stationFullName, { maxWidth: 220 }),
            column.text('stationId', labels.stationId, { maxWidth: 140 }),
            column.place(),
            column.text('address', labels.address, { maxWidth: 220 }),
            column.enumeration('type', labels.stationType, stationType),
            column.status('status', labels.status, stationStatus),
            column.number('piles', labels.piles),
            column.number('lng', labels.longitude, { places: 6 }),
            column.number('lat', labels.latitude, { places: 6 }),
          ]}
        />
      </Card>
    </>
  );
}

function Cities({ summary }: { summary: ImportSummary }) {
  const { t } = useLingui();
  const nameOf = usePlaceNames();
  const title = t`By city`;
  const city = ({ cityCode }: { cityCode: string | null }) => nameOf(cityCode) ?? t`City not known`;
  return (
    <Card title={title} flush>
      {summary.kind === 'orders' ? (
        <LocalTable
          title={title}
          rows={numbered(summary.cities)}
          rowKey={rowKey}
          columns={(column) => [
            column.custom('city', labels.city, city),
            column.number('orders', t`Orders`),
            column.energy('energyKwh', labels.energy),
            column.money('totalAmount', labels.total),
          ]}
        />
      ) : (
        <LocalTable
          title={title}
          rows={numbered(summary.cities)}
          rowKey={rowKey}
          columns={(column) => [
            column.custom('city', labels.city, city),
            column.number('stations', labels.stations),
            column.number('piles', labels.piles),
          ]}
        />
      )}
    </Card>
  );
}
