import { getStationTariff, type TariffPeriod } from '@evcs/contract/asset-details';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { StationTariff } from './station-tariff.tsx';

export default {
  title: 'features/Station tariff',
  render: () => <StationTariff id="1" />,
} satisfies Meta;

const period = (from: number, to: number, electricity: number): TariffPeriod => ({
  fromSecond: from * 3600,
  toSecond: to * 3600,
  electricityPrice: electricity.toFixed(4),
  servicePrice: '0.4000',
  totalPrice: (electricity + 0.4).toFixed(4),
  fromDay: null,
  toDay: null,
  kind: null,
});
const receivedAt = '2026-06-01T08:00:00+08:00';

export const TodayAndBefore: StoryObj = {
  beforeEach: serve(
    answer(getStationTariff, ({ tariff }) => ({
      periods:
        tariff === '1'
          ? [period(0, 24, 0.7)]
          : [period(0, 8, 0.3123), period(8, 22, 1.05), period(22, 24, 0.3123)],
      versions: [
        { id: '2', since: '2026-06-01', lastDay: null, state: 'current' as const, receivedAt },
        { id: '1', since: '2026-01-01', lastDay: '2026-05-31', state: 'past' as const, receivedAt },
      ],
    })),
  ),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('row', { name: /08:00–22:00/ })).toHaveTextContent(
      '1.05000.40001.4500',
    );
    await userEvent.click(canvas.getByRole('button', { name: /2026-01-01/ }));
    await expect(await canvas.findByRole('row', { name: /00:00–24:00/ })).toHaveTextContent(
      '1.1000',
    );
    await userEvent.click(canvas.getByRole('button', { name: '返回今日' }));
    await expect(await canvas.findByRole('row', { name: /08:00–22:00/ })).toBeVisible();
  },
};
