import { Marker, Popup } from 'maplibre-gl';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { useMapEffect } from './map-context.ts';

interface OverlayProps {
  lng: number;
  lat: number;
  children: ReactNode;
}

/** Any element, centred on a position. It suits some hundreds; for more, use `MapLayers`. */
export function MapMarker({ lng, lat, children }: OverlayProps) {
  const [element] = useState(() => document.createElement('div'));
  useMapEffect((map) => {
    const marker = new Marker({ element }).setLngLat([lng, lat]).addTo(map);
    // MapLibre gives every marker the role of a button, but this marker's content has its own role.
    element.removeAttribute('role');
    element.removeAttribute('aria-label');
    return () => void marker.remove();
  }, `${lng} ${lat}`);
  return createPortal(children, element);
}

/** Open while it is rendered. React draws its content, so text stays text. */
export function MapPopup({ lng, lat, children }: OverlayProps) {
  const [element] = useState(() => document.createElement('div'));
  useMapEffect((map) => {
    const popup = new Popup({
      closeButton: false,
      closeOnClick: false,
      focusAfterOpen: false,
      maxWidth: 'none',
      offset: 12,
    });
    popup.setLngLat([lng, lat]).setDOMContent(element).addTo(map);
    return () => void popup.remove();
  }, `${lng} ${lat}`);
  return createPortal(children, element);
}
