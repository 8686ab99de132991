import { getStationPower } from '@evcs/contract/power';
import { minutesAfter, startOfDay, toIso } from '@evcs/domain/time';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { StationPower } from './station-power.tsx';

export default { title: 'assets/Station power' } satisfies Meta;

const days = ['2026-03-02', '2026-03-01'];

/** The later day lacks the readings from 06:00 to 08:45. */
function powerOn(day = '2026-03-02') {
  const readings = Array.from({ length: 96 }, (_, quarter) => ({
    at: toIso(minutesAfter(startOfDay(day), quarter * 15)),
    kw: (day === days[0] ? 300 : 200) - Math.abs(quarter - 52) * 3,
  })).filter((_, quarter) => day !== days[0] || quarter < 24 || quarter >= 36);
  return { day, days, readings, peak: readings.find(({ at }) => at.includes('T13:00')) ?? null };
}

export const WithAGap: StoryObj = {
  render: () => <StationPower station={{ id: '1', ratedKw: 480 }} />,
  beforeEach: serve(answer(getStationPower, ({ day }) => powerOn(day))),
  async play({ canvas, canvasElement, userEvent }) {
    const strokes = () =>
      canvasElement.querySelector('.recharts-line-curve')?.getAttribute('d')?.match(/M/g);
    await canvas.findByText('峰值 300.0 kW，出现在 13:00');
    await canvas.findByText('额定功率 480 kW');
    await waitFor(() => expect(strokes()).toHaveLength(2));
    await userEvent.click(canvas.getByRole('combobox', { name: '查看日期' }));
    await userEvent.click(await screen.findByRole('option', { name: '2026-03-01' }));
    await canvas.findByText('峰值 200.0 kW，出现在 13:00');
    await waitFor(() => expect(strokes()).toHaveLength(1));
  },
};
