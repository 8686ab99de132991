import 'maplibre-gl/dist/maplibre-gl.css';
import { useLingui } from '@lingui/react/macro';
import { useComputedColorScheme } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import {
  GPUInitializationError,
  MapLibreMap,
  type MapOptions,
  NavigationControl,
  ScaleControl,
  setWorkerUrl,
} from 'maplibre-gl';
// oxlint-disable-next-line import/default -- Vite makes this module
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLanguage } from '../language.ts';
import { QueryFailure } from '../states/query-failure.tsx';
import { EmptyState, LoadingState } from '../states/states.tsx';
import { baseStyle, type MapScheme } from './base-style.ts';
import { type Boundaries, boundariesOf } from './boundaries.ts';
import { MapContext, type MapHandle } from './map-context.ts';
import { MapTools, type MapType } from './map-tools.tsx';
import classes from './map.module.css';
import { tileSettings } from './tile-settings.ts';
import { boundsOf } from './bounds.ts';
// oxlint-disable-next-line import/default -- Vite makes this module
import polyfilledWorkerUrl from '../polyfills/map-worker.ts?worker&url';

setWorkerUrl('isPolyfilled' in globalThis ? polyfilledWorkerUrl : workerUrl);

type Camera = Pick<MapOptions, 'center' | 'zoom'>;

interface BaseMapProps {
  /** Names the map for a screen reader. */
  label: string;
  /** The province, city or county to draw. */
  region: string;
  /** The initial view of the map, which shows the whole region by default. */
  camera?: Camera;
  /** The console's own setting is used by default. */
  scheme?: MapScheme;
  /** For a map in a page that scrolls: the wheel zooms only with Ctrl, and there are no tools. */
  embedded?: boolean;
  /** For a map that is only looked at: no controls, no background, and always the whole region. */
  still?: boolean;
  /** Goes under the message that there is no WebGL. */
  fallback?: ReactNode;
  /** `MapLayers`, users of `useMapEffect`, and anything positioned over the map. */
  children?: ReactNode;
}

/** The province's outlines and names, with nothing from the internet. It fills a flex column. */
export function BaseMap(props: BaseMapProps) {
  const consoleScheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const [chosen, setChosen] = useState<MapType>();
  const usualScheme = props.scheme ?? consoleScheme;
  const scheme = chosen === 'light' || chosen === 'dark' ? chosen : usualScheme;
  const type = chosen ?? (tileSettings().street ? 'street' : scheme);
  const { data, error, refetch } = useQuery(boundariesOf(props.region));
  return (
    <div className={classes.frame} data-scheme={scheme} data-still={props.still}>
      {data && (
        <Canvas key={props.region} {...props} scheme={scheme} boundaries={data}>
          {!props.embedded && !props.still && (
            <MapTools boundaries={data} type={type} onType={setChosen} />
          )}
          {props.children}
        </Canvas>
      )}
      {!data &&
        (error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />)}
    </div>
  );
}

function Canvas({
  label,
  camera,
  scheme,
  embedded,
  still,
  fallback,
  boundaries,
  children,
}: BaseMapProps & { scheme: MapScheme; boundaries: Boundaries }) {
  const { t } = useLingui();
  const language = useLanguage();
  const container = useRef<HTMLDivElement>(null);
  // Browsers allow few WebGL contexts, so a hidden tab destroys its map and keeps only the view.
  const lastCamera = useRef(camera);
  const [handle, setHandle] = useState<MapHandle>();
  const [lacksWebGl, setLacksWebGl] = useState(false);

  const create = useEffectEvent((element: HTMLElement) => {
    try {
      return new MapLibreMap({
        container: element,
        style: baseStyle(boundaries, scheme, language),
        ...(lastCamera.current ?? {
          bounds: boundsOf(boundaries),
          fitBoundsOptions: { padding: 24 },
        }),
        attributionControl: false,
        dragRotate: false,
        touchPitch: false,
        cooperativeGestures: embedded,
        interactive: !still,
        locale: {
          'Map.Title': label,
          'NavigationControl.ZoomIn': t`Zoom in`,
          'NavigationControl.ZoomOut': t`Zoom out`,
          'CooperativeGesturesHandler.WindowsHelpText': t`Hold Ctrl and scroll to zoom`,
          'CooperativeGesturesHandler.MacHelpText': t`Hold ⌘ and scroll to zoom`,
          'CooperativeGesturesHandler.MobileHelpText': t`Move the map with two fingers`,
        },
      });
    } catch (error) {
      if (!(error instanceof GPUInitializationError)) throw error;
      setLacksWebGl(true);
      return undefined;
    }
  });

  const equip = useEffectEvent((map: MapLibreMap) => {
    if (!still) {
      map.addControl(new NavigationControl({ showCompass: false })).addControl(new ScaleControl());
      return;
    }
    const whole = boundsOf(boundaries);
    map.on('style.load', () => map.removeLayer('outside'));
    map.on('resize', () => whole && map.fitBounds(whole, { padding: 24, animate: false }));
  });

  useEffect(() => {
    const map = container.current && create(container.current);
    if (!map) return undefined;
    const life = new AbortController();
    map.touchZoomRotate.disableRotation();
    map.keyboard.disableRotation();
    equip(map);
    map.on('style.load', () => setHandle({ map, signal: life.signal }));
    return () => {
      lastCamera.current = { center: map.getCenter(), zoom: map.getZoom() };
      life.abort();
      map.remove();
    };
  }, [scheme, language]);

  if (lacksWebGl) {
    return (
      <>
        <EmptyState
          title={t`This browser cannot draw the map`}
          description={t`Maps need WebGL. Switch on hardware acceleration, or use a newer browser.`}
        />
        {fallback}
      </>
    );
  }
  return (
    <>
      <div ref={container} className={classes.canvas} />
      <MapContext value={handle}>{children}</MapContext>
    </>
  );
}
