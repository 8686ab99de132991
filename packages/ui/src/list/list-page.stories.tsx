import { ApiError } from '@evcs/api-client';
import { listStations } from '@evcs/contract/assets';
import { stationStatus } from '@evcs/domain/enums';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { builtFigures } from '../figures/standard-figures.ts';
import { filter } from '../filters/filters.tsx';
import { sampleAnswers, sampleStation } from '../testing/samples.ts';
import { answer, serve } from '../testing/serve.ts';
import { ListPage, RelatedList } from './list-page.tsx';

function Stations({
  List = ListPage,
  onRemove,
}: {
  List?: typeof ListPage;
  onRemove: (id: string) => void;
}) {
  return (
    <List
      endpoint={listStations}
      title="Stations"
      filters={[
        filter.search('Name'),
        ...filter.where(),
        filter.dayRange('In service'),
        filter.enumeration('status', 'Status', stationStatus),
      ]}
      columns={(column) => [
        column.text('name', 'Name', { link: ({ id }) => ({ kind: 'station', id }) }),
        column.id('stationId', 'Id'),
        column.status('status', 'Status', stationStatus),
        column.place(),
        column.number('ratedKw', 'Power', { unit: 'kW' }),
        column.time('updatedAt', 'Updated', { hidden: true }),
      ]}
      figures={({ totals }) => builtFigures(totals)}
      rowActions={({ id }) => [{ label: 'Remove', destructive: true, onClick: () => onRemove(id) }]}
      emptyHint="Stations arrive by feed or file."
    />
  );
}

const meta = {
  title: 'ui/List page',
  component: Stations,
  args: { onRemove: fn() },
  globals: { language: 'en' },
  beforeEach: [serve(...sampleAnswers()), () => localStorage.removeItem('columns:/stations')],
} satisfies Meta<typeof Stations>;
export default meta;
type Story = StoryObj<typeof meta>;

const startingAt = (query: Record<string, string>) => ({ frame: { query } });
const expectQuery = (query: string) =>
  waitFor(() => expect(screen.getByTestId('tab').dataset.query).toBe(query));
const refusing = (error: ApiError) =>
  serve(
    answer(listStations, () => Promise.reject(error)),
    ...sampleAnswers(),
  );

export const Rows: Story = {
  async play({ canvas, userEvent, args }) {
    const row = (await canvas.findByRole('link', { name: '示例充电站 2' })).closest('tr')!;
    await expect(row).toHaveTextContent('—');
    await expect(row.offsetHeight).toBe(40);
    await userEvent.click(canvas.getAllByRole('button', { name: 'Actions' })[1]!);
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Remove' }));
    await expect(args.onRemove).toHaveBeenCalledWith('2');
    await waitFor(() => expect(screen.queryByRole('menu')).toBeNull());
  },
};

export const FilterGoesBackToPageOne: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '2' }));
    await canvas.findByText('示例充电站 21');
    await expectQuery('page=2');
    await userEvent.type(canvas.getByRole('textbox', { name: 'Name' }), '站 4{Enter}');
    await canvas.findByText('7 in all');
    await expectQuery('q=%E7%AB%99+4');
    await userEvent.click(canvas.getByRole('button', { name: 'Reset' }));
    await canvas.findByText('45 in all');
    await expect(canvas.getByRole('textbox', { name: 'Name' })).toHaveValue('');
  },
};

export const CityClearsCounty: Story = {
  parameters: startingAt({ cityCode: '330100', countyCode: '330106' }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByDisplayValue('杭州市'));
    await userEvent.click(await screen.findByRole('option', { name: '嘉兴市' }));
    await canvas.findByText('15 in all');
    await expectQuery('cityCode=330400');
  },
};

export const FoldedFilterInUse: Story = {
  parameters: startingAt({ status: '50', to: '2020-12-01' }),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('combobox', { name: 'Status' })).toBeVisible();
    await userEvent.type(canvas.getByLabelText('In service: from'), '2020/12/3{Enter}');
    await expectQuery('status=50&to=2020-12-03&from=2020-12-03');
    await userEvent.click(canvas.getByRole('button', { name: 'Fewer' }));
    await expect(canvas.queryByRole('combobox', { name: 'Status' })).toBeNull();
  },
};

export const Sorting: Story = {
  async play({ canvas, userEvent }) {
    await expect(canvas.queryByRole('button', { name: 'Status' })).toBeNull();
    for (const query of ['sort=ratedKw', 'sort=-ratedKw', '']) {
      await userEvent.click(await canvas.findByRole('button', { name: 'Power (kW)' }));
      await expectQuery(query);
    }
  },
};

export const ChoosingColumns: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Choose columns' }));
    await userEvent.click(await screen.findByRole('checkbox', { name: 'Updated' }));
    await userEvent.keyboard('{Escape}');
    await expect(await canvas.findAllByText('2026-01-31 08:00:00')).toHaveLength(20);
    await expect(localStorage.getItem('columns:/stations')).toBe('{"updatedAt":true}');
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const PagePastTheEnd: Story = {
  parameters: startingAt({ page: '9' }),
  async play({ canvas }) {
    await canvas.findByText('示例充电站 45');
    await expectQuery('page=3');
  },
};

export const BadValueInTheLink: Story = {
  parameters: startingAt({ from: '2026-02-30', cityCode: '330400' }),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent(
      'In service “2026-02-30”: Must be a real date',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Remove the bad values' }));
    await canvas.findByText('15 in all');
  },
};

export const Related: Story = {
  args: { List: RelatedList },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '2' }));
    await canvas.findByText('示例充电站 11');
    await expectQuery('');
  },
};

export const Capped: Story = {
  beforeEach: serve(
    answer(listStations, () => ({
      items: [sampleStation(1)],
      total: 10_000,
      totalCapped: true,
      totals: {
        stations: 31_200,
        notInService: 0,
        piles: 190_400,
        declaredPiles: 1200,
        connectors: 301_000,
        ratedKw: null,
      },
    })),
    ...sampleAnswers(),
  ),
  async play({ canvas }) {
    await expect(await canvas.findByText(/The first 10,000/)).toBeVisible();
  },
};

export const Loading: Story = {
  beforeEach: serve(
    answer(listStations, () => new Promise(() => {})),
    ...sampleAnswers(),
  ),
};

export const Empty: Story = {
  beforeEach: serve(...sampleAnswers(0)),
  async play({ canvas }) {
    await expect(await canvas.findByText('Stations arrive by feed or file.')).toBeVisible();
  },
};

export const Failed: Story = {
  beforeEach: refusing(new ApiError(429, 'Too many requests')),
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent(
      /Too many requests.*Try again/,
    );
  },
};

export const Forbidden: Story = {
  beforeEach: refusing(new ApiError(403, 'Forbidden')),
  async play({ canvas }) {
    await expect(await canvas.findByText('You do not have access')).toBeVisible();
  },
};
