import './polyfills.ts';
// @ts-expect-error MapLibre ships no types for its worker.
import MapWorker from 'maplibre-gl/dist/maplibre-gl-worker.mjs';

// MapLibre declares its worker free of side effects, so the bundler keeps it only if something of it is used.
Object.assign(globalThis, { MapWorker });
