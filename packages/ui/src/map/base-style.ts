import type { Language } from '@evcs/domain/text';
import type { StyleSpecification } from 'maplibre-gl';
import { type Boundaries, labelsOf } from './boundaries.ts';

const palettes = {
  light: { outside: '#e9eef5', land: '#fbfcfe', border: '#aab6c8', name: '#475063' },
  dark: { outside: '#11161f', land: '#222a38', border: '#4a566b', name: '#c0c7d3' },
};
export type MapScheme = keyof typeof palettes;

/** The style names no `glyphs`, so labels are drawn with the browser's own fonts. */
export function baseStyle(
  boundaries: Boundaries,
  scheme: MapScheme,
  language: Language,
): StyleSpecification {
  const { outside, land, border, name } = palettes[scheme];
  return {
    version: 8,
    sources: {
      regions: { type: 'geojson', data: boundaries, promoteId: 'code' },
      'region-names': { type: 'geojson', data: labelsOf(boundaries) },
    },
    layers: [
      { id: 'outside', type: 'background', paint: { 'background-color': outside } },
      { id: 'regions', type: 'fill', source: 'regions', paint: { 'fill-color': land } },
      { id: 'region-borders', type: 'line', source: 'regions', paint: { 'line-color': border } },
      {
        id: 'region-names',
        type: 'symbol',
        source: 'region-names',
        layout: {
          'text-field': ['get', language],
          'text-size': 12,
          'text-font': ['sans-serif'],
          'text-variable-anchor': ['center', 'top', 'bottom', 'left', 'right'],
          'text-radial-offset': 1.5,
        },
        paint: { 'text-color': name, 'text-halo-color': land, 'text-halo-width': 1.5 },
      },
    ],
  };
}
