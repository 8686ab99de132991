export const datums = ['gcj02', 'wgs84', 'bd09'] as const;
export type Datum = (typeof datums)[number];
