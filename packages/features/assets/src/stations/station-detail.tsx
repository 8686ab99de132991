import { getStationOverview, type StationOverview } from '@evcs/contract/assets';
import { listConnectors, listPiles } from '@evcs/contract/equipment';
import { labels } from '@evcs/contract/labels';
import { watchConnectors } from '@evcs/contract/live';
import { stationStatus } from '@evcs/domain/enums';
import { dayOf } from '@evcs/domain/time';
import {
  builtFigures,
  DetailPage,
  KeyFigures,
  Live,
  Notice,
  PageLink,
  Sections,
  useDraftNotice,
  usePage,
  useText,
} from '@evcs/ui';
import type { AssetPanelProps, SupervisionPanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { type ComponentType, Suspense } from 'react';
import { AssetAlarms } from '../alarms/equipment-alarms.tsx';
import { AssetStatus } from '../asset-status.tsx';
import { stationActions } from '../changes/actions.tsx';
import { useAssetActions } from '../changes/use-asset-actions.tsx';
import { RelatedConnectors } from '../connectors/connector-list.tsx';
import { AssetHistory } from '../history/change-list.tsx';
import { LiveCountBar } from '../live/live-counts.tsx';
import { RelatedPiles } from '../piles/pile-list.tsx';
import { StationPower } from '../power/station-power.tsx';
import { StationTariff } from '../tariffs/station-tariff.tsx';
import { RecentUse } from './recent-use.tsx';
import { StationFacts } from './station-facts.tsx';

interface StationSlots {
  Orders: ComponentType<AssetPanelProps>;
  Notices: ComponentType<SupervisionPanelProps>;
  Findings?: ComponentType<SupervisionPanelProps>;
  Grades?: ComponentType<SupervisionPanelProps>;
}

export function StationDetail({ Orders, Notices, Findings, Grades }: StationSlots) {
  const { t } = useLingui();
  const text = useText();
  const { buttons, dialog } = useAssetActions();
  return (
    <DetailPage
      endpoint={getStationOverview}
      name={({ name }) => name}
      subtitle={({ operatorName, address }) => [operatorName, address].filter(Boolean).join(' · ')}
      status={(station) => <AssetStatus asset={station} of={stationStatus} />}
      actions={(station) => (
        <>
          <Live
            endpoint={watchConnectors}
            input={{ station: station.id }}
            reloads={[getStationOverview, listPiles, listConnectors]}
          />
          <PageLink
            to="equipmentMonitor"
            query={{ station: station.id }}
          >{t`Equipment monitor`}</PageLink>
          <DraftNoticeButton station={station.id} />
          {buttons(stationActions(station))}
        </>
      )}
    >
      {(station) => (
        <>
          {station.missingSince && (
            <MissingNotice since={station.missingSince} isRetired={station.service === 'retired'} />
          )}
          <BuiltAndLive station={station} />
          <Suspense>
            <Notices station={station.id} />
            {Findings && <Findings station={station.id} />}
            {Grades && <Grades station={station.id} />}
          </Suspense>
          <StationPower station={station} />
          <AssetAlarms station={station.id} />
          <StationFacts station={station} />
          <StationTariff key={station.id} id={station.id} />
          <RecentUse station={station} />
          <Sections
            sections={[
              {
                key: 'piles',
                label: text(labels.piles),
                content: <RelatedPiles station={station.id} />,
              },
              {
                key: 'connectors',
                label: text(labels.connectors),
                content: <RelatedConnectors station={station.id} />,
              },
              {
                key: 'changes',
                label: t`Change history`,
                content: <AssetHistory station={station.id} />,
              },
              {
                key: 'orders',
                label: t`Recent orders`,
                permission: 'order:read',
                content: <Orders station={station.id} />,
              },
            ]}
          />
          {dialog}
        </>
      )}
    </DetailPage>
  );
}

function DraftNoticeButton({ station }: { station: string }) {
  const { label, hrefOf } = useDraftNotice();
  const href = hrefOf({ station });
  return (
    href && (
      <Button component="a" variant="default" href={href}>
        {label}
      </Button>
    )
  );
}

function MissingNotice({ since, isRetired }: { since: string; isRetired: boolean }) {
  const { t } = useLingui();
  const day = dayOf(new Date(since));
  return (
    <Notice tone="warning">
      {isRetired
        ? t`Its operator has not listed this station since ${day}, so it is retired. It returns when it is listed again.`
        : t`Its operator has not listed this station since ${day}. It has not been retired yet.`}
    </Notice>
  );
}

function BuiltAndLive({ station }: { station: StationOverview }) {
  const { linkTo } = usePage();
  const { id, pileCount, pilesDeclared, connectorCount, ratedKw } = station;
  const [, ...built] = builtFigures({
    stations: 1,
    piles: pileCount,
    declaredPiles: pilesDeclared ? (pileCount ?? 0) : 0,
    connectors: connectorCount,
    ratedKw,
  });
  const lists = [linkTo('pileList', { station: id }), linkTo('connectorList', { station: id })];
  return (
    <>
      <KeyFigures figures={built.map((figure, index) => ({ ...figure, href: lists[index] }))} />
      {connectorCount !== null && (
        <LiveCountBar
          counts={station.live}
          linkTo={(status) => linkTo('equipmentMonitor', { station: id, status })}
        />
      )}
    </>
  );
}
