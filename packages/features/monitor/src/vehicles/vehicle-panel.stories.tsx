import { getTrack, getVehicle } from '@evcs/contract/vehicles';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { VehiclePanel } from './vehicle-panel.tsx';

const vin = 'DEMO0000000000001';
const position = { lng: 120.15, lat: 30.28, at: '2026-06-15T12:00:00+08:00' };

export default { title: 'features/Vehicle' } satisfies Meta;

export const WithAFaultySensor: StoryObj = {
  render: () => <VehiclePanel vin={vin} onChange={fn()} />,
  beforeEach: serve(
    answer(getVehicle, () => ({
      id: vin,
      carType: 2,
      state: 1,
      chargingState: 3,
      alarmLevel: 2,
      soc: null,
      socMarker: 254,
      speed: 42.5,
      odometer: 65_607.3,
      reportedAt: position.at,
      position,
    })),
    answer(getTrack, () => ({ keptDays: 7, distance: 33.9, topSpeed: 61, points: [position] })),
  ),
  async play({ canvas }) {
    await expect(await canvas.findByText('33.9')).toBeVisible();
    await expect(canvas.getByText(/^(异常|Abnormal)$/)).toBeVisible();
  },
};
