import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { Notice } from '../states/notice.tsx';
import { useMapEffect } from './map-context.ts';
import classes from './map.module.css';
import { shiftedTiles, tileSize } from './shift-tiles.ts';
import { tileSettings } from './tile-settings.ts';

const id = 'tiles';

/**
 * Tiles are drawn over the land and under everything else, so the outlines show where a tile is
 * missing.
 */
export function Tiles({ template }: { template: string }) {
  const { t } = useLingui();
  const { key = '', datum, credit } = tileSettings();
  const [failed, setFailed] = useState(false);

  useMapEffect((map) => {
    const url = template.replaceAll('{key}', encodeURIComponent(key));
    const tiles = [datum === 'wgs84' ? shiftedTiles(url) : url];
    const order = map.getLayersOrder();
    map.addSource(id, { type: 'raster', tiles, tileSize, maxzoom: 18 });
    map.addLayer({ id, type: 'raster', source: id }, order[order.indexOf('regions') + 1]);

    // MapLibre reports no error for a 404, so the only sign of a wrong path is that no tile
    // arrives.
    let hasTile = false;
    const listeners = [
      map.on('error', (event) => {
        if ('sourceId' in event && event.sourceId === id) setFailed(!hasTile);
        else reportError(event.error);
      }),
      map.on('sourcedata', ({ sourceId, tile }) => {
        if (sourceId !== id || tile?.state !== 'loaded') return;
        hasTile = true;
        setFailed(false);
      }),
      map.on('idle', () => setFailed(!hasTile)),
    ];
    return () => {
      for (const listener of listeners) listener.unsubscribe();
      map.removeLayer(id).removeSource(id);
    };
  });

  if (!failed) return credit && <div className={classes.credit}>{credit}</div>;
  return (
    <div className={classes.tileFailure}>
      <Notice tone="warning">{t`The tile server cannot be reached, so only outlines are shown.`}</Notice>
    </div>
  );
}
