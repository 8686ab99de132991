import { useLingui } from '@lingui/react/macro';
import { ActionIcon, SegmentedControl } from '@mantine/core';
import { IconFocusCentered } from '@tabler/icons-react';
import { use, useMemo } from 'react';
import type { MapScheme } from './base-style.ts';
import type { Boundaries } from './boundaries.ts';
import { MapContext } from './map-context.ts';
import classes from './map.module.css';
import { Overview } from './overview.tsx';
import { tileSettings } from './tile-settings.ts';
import { Tiles } from './tiles.tsx';
import { boundsOf } from './bounds.ts';

export type MapType = MapScheme | 'street' | 'satellite';

interface MapToolsProps {
  boundaries: Boundaries;
  type: MapType;
  onType: (type: MapType) => void;
}

/** The choice of map type, the way back to the whole region, and the overview. */
export function MapTools({ boundaries, type, onType }: MapToolsProps) {
  const { t } = useLingui();
  const handle = use(MapContext);
  const whole = useMemo(() => boundsOf(boundaries), [boundaries]);
  const { street, satellite } = tileSettings();
  const types: { value: MapType; label: string }[] = [
    { value: 'light', label: t({ message: 'Day', context: 'map type' }) },
    { value: 'dark', label: t({ message: 'Night', context: 'map type' }) },
  ];
  if (street) types.push({ value: 'street', label: t`Streets` });
  if (satellite) types.push({ value: 'satellite', label: t`Satellite` });
  const template = (type === 'street' && street) || (type === 'satellite' && satellite);

  return (
    <>
      {template && <Tiles key={template} template={template} />}
      <div className={classes.tools}>
        <SegmentedControl
          size="xs"
          aria-label={t`Map type`}
          data={types}
          value={type}
          onChange={onType}
        />
        <ActionIcon
          variant="default"
          size={30}
          aria-label={t`Show the whole region`}
          title={t`Show the whole region`}
          onClick={() => whole && handle?.map.fitBounds(whole, { padding: 24 })}
        >
          <IconFocusCentered size={18} aria-hidden />
        </ActionIcon>
      </div>
      {whole && <Overview boundaries={boundaries} whole={whole} />}
    </>
  );
}
