import type { Connector } from '@evcs/contract/equipment';
import { connectorStatus, equipmentType } from '@evcs/domain/enums';
import { RecordLink, useDraftNotice, useText } from '@evcs/ui';
import { Anchor } from '@mantine/core';
import { ConnectorTile } from './connector-tile.tsx';
import classes from './monitor.module.css';

/** One station's connectors, by pile. */
export function StationTiles({ connectors }: { connectors: Connector[] }) {
  const draft = useDraftNotice();
  const [first] = connectors;
  if (!first) return null;
  const { station, cityName, countyName, operatorName } = first;
  const { offline, fault } = connectorStatus.code;
  const down = connectors.filter(({ status }) => status === offline || status === fault);
  const draftHref =
    down.length > 0 &&
    draft.hrefOf({ station: station.id, connector: down.map(({ id }) => id).join() });
  return (
    <section className={classes.station}>
      <h2>
        <RecordLink kind="station" id={station.id}>
          {station.name}
        </RecordLink>
        <small>
          {[...new Set([cityName, countyName, operatorName])].filter(Boolean).join(' · ')}
        </small>
        {draftHref && (
          <Anchor href={draftHref} size="sm" ml={8}>
            {draft.label}
          </Anchor>
        )}
      </h2>
      <div className={classes.piles}>
        {[...Map.groupBy(connectors, ({ pile }) => pile.id)].map(([id, own]) => (
          <PileTiles key={id} connectors={own} />
        ))}
      </div>
    </section>
  );
}

function PileTiles({ connectors }: { connectors: Connector[] }) {
  const text = useText();
  const [first] = connectors;
  if (!first) return null;
  return (
    <div className={classes.pile} data-wide={connectors.length > 1 || undefined}>
      <h3>
        <RecordLink kind="pile" id={first.pile.id}>
          {first.pile.name}
        </RecordLink>
        {first.equipmentType !== null && (
          <small>{text(equipmentType.label(first.equipmentType))}</small>
        )}
      </h3>
      <div className={classes.tiles}>
        {connectors.map((connector) => (
          <ConnectorTile key={connector.id} connector={connector} />
        ))}
      </div>
    </div>
  );
}
