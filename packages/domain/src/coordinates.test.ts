import { expect, test } from 'vitest';
import { toGcj02 } from './coordinates.ts';

const point = { lng: 116.404, lat: 39.915 };

test('other datums are shifted, and all are cut to six decimals', () => {
  expect(toGcj02(point, 'wgs84')).toEqual({ lng: 116.410_244, lat: 39.916_404 });
  expect(toGcj02(point, 'bd09')).toEqual({ lng: 116.397_627, lat: 39.908_657 });
  expect(toGcj02({ lng: 120.123_456_78, lat: 30 }, 'gcj02')).toEqual({ lng: 120.123_457, lat: 30 });
});
