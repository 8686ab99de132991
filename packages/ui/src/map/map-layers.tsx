import type { GeoJSON } from 'geojson';
import type {
  CircleLayerSpecification,
  FillLayerSpecification,
  GeoJSONSource,
  GeoJSONSourceSpecification,
  LineLayerSpecification,
  SymbolLayerSpecification,
} from 'maplibre-gl';
import { useMapEffect } from './map-context.ts';

type Sourceless<Layer> = Layer extends unknown ? Omit<Layer, 'source'> : never;

interface MapLayersProps {
  /** Names the source. */
  id: string;
  /** Sent to the map whenever it is another object, so memoise it. */
  data: GeoJSON;
  /** The source's options, such as `cluster`. */
  source?: Omit<GeoJSONSourceSpecification, 'type' | 'data'>;
  layers: Sourceless<
    | CircleLayerSpecification
    | FillLayerSpecification
    | LineLayerSpecification
    | SymbolLayerSpecification
  >[];
  /** The layer to go under, such as `region-names`. By default they go on top. */
  below?: string;
}

/** A GeoJSON source with its layers, as a child of `BaseMap`. */
export function MapLayers({ id, data, source, layers, below }: MapLayersProps) {
  useMapEffect(
    (map) => {
      map.addSource(id, { ...source, type: 'geojson', data });
      for (const layer of layers) map.addLayer({ ...layer, source: id }, below);
      return () => {
        for (const layer of layers) map.removeLayer(layer.id);
        map.removeSource(id);
      };
    },
    JSON.stringify([id, source, layers, below]),
  );
  useMapEffect((map) => void map.getSource<GeoJSONSource>(id)?.setData(data), data);
  return null;
}
