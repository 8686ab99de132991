import type { Meta, StoryObj } from '@storybook/react-vite';
import { Suspense } from 'react';
import { expect, spyOn } from 'storybook/test';
import { BaseMap } from './index.ts';

const ring = [
  [120, 30],
  [120.4, 30],
  [120.3, 30.3],
  [120, 30.2],
  [120, 30],
];
const outlines = {
  type: 'FeatureCollection',
  features: [
    {
      type: 'Feature',
      properties: { code: '330106', zh: '西湖区', en: 'Xihu', labelAt: [120.18, 30.12] },
      geometry: { type: 'Polygon', coordinates: [ring] },
    },
  ],
};

export default {
  title: 'ui/Map',
  render: () => (
    <Suspense>
      <BaseMap label="示例地图" region="330100" />
    </Suspense>
  ),
  // Outlines come outside the envelope, which is all that `serve` speaks.
  beforeEach() {
    const realFetch = window.fetch;
    window.fetch = async () => Response.json(outlines);
    return () => {
      window.fetch = realFetch;
    };
  },
} satisfies Meta;

const loading = { timeout: 20_000 };

export const Region: StoryObj = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('region', { name: '示例地图' }, loading)).toBeVisible();
  },
};

export const WithoutWebGl: StoryObj = {
  beforeEach() {
    const getContext = spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
    return () => getContext.mockRestore();
  },
  async play({ canvas }) {
    await expect(await canvas.findByText('此浏览器无法显示地图', {}, loading)).toBeVisible();
  },
};
