import { useMapEffect } from '@evcs/ui/map';

const id = 'region-shade';

interface RegionShadeProps {
  /** By region code. A region that is left out, or unknown, stays plain. */
  values: Map<string, number | null>;
  colour: string;
}

export function rangeOf(values: RegionShadeProps['values']) {
  const known = [...values.values()].filter((value) => value !== null);
  return known.length > 0 ? { least: Math.min(...known), most: Math.max(...known) } : undefined;
}

/** Tints the base map's regions, from faint for the least value to strong for the most. */
export function RegionShade({ values, colour }: RegionShadeProps) {
  useMapEffect((map) => {
    map.addLayer(
      {
        id,
        type: 'fill',
        source: 'regions',
        paint: {
          'fill-color': colour,
          // Close up, a tint would only hide the streets.
          'fill-opacity': [
            'interpolate',
            ['linear'],
            ['zoom'],
            11,
            ['number', ['feature-state', 'shade'], 0],
            13,
            0,
          ],
        },
      },
      'region-borders',
    );
    return () => void map.removeLayer(id);
  }, colour);

  useMapEffect(
    (map) => {
      const { least = 0, most = 0 } = rangeOf(values) ?? {};
      for (const [code, value] of values) {
        const shade = value === null ? 0 : 0.06 + (0.44 * (value - least)) / (most - least || 1);
        map.setFeatureState({ source: 'regions', id: code }, { shade });
      }
      return () => {
        for (const code of values.keys()) {
          map.setFeatureState({ source: 'regions', id: code }, { shade: 0 });
        }
      };
    },
    JSON.stringify([...values]),
  );
  return null;
}
