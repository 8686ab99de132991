import {
  type AssetChange,
  confirmRetirement,
  correctChange,
  type CorrectionEffect,
  dismissChange,
  listAssetChanges,
  listRetirements,
  previewCorrection,
} from '@evcs/contract/asset-history';
import { answer, sampleAnswers, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { ChangeList } from './change-list.tsx';

export default { title: 'features/Asset changes', component: ChangeList } satisfies Meta;

const operator = { operatorId: 'MA0000001', operatorName: '示例运营商' };
const place = { cityCode: '330100', cityName: '杭州市', countyCode: null, countyName: null };
const station = { id: '1', name: '示例充电站 1' };
const receivedAt = '2026-06-15T09:00:00+08:00';

const uprated: AssetChange = {
  id: '1',
  kind: 'piles',
  asset: { id: '1', name: 'P1' },
  station,
  ...operator,
  ...place,
  event: 'uprated',
  field: 'power',
  before: '60 kW',
  after: '180 kW',
  day: '2026-06-15',
  receivedAt,
  source: 'push',
  state: 'applied',
  correctableUntil: '2026-06-15',
  decidedBy: null,
  decidedAt: null,
  reason: null,
};
const newDate: AssetChange = {
  ...uprated,
  id: '2',
  kind: 'stations',
  asset: station,
  event: 'other',
  field: 'inServiceOn',
  before: '2025-06-01',
  after: '2025-03-01',
  state: 'waiting',
  correctableUntil: null,
};

const before = {
  stations: 1,
  piles: 1,
  connectors: 2,
  ratedKw: 60,
  orders: 4,
  energyKwh: '80.000',
  totalAmount: '96.00',
};
const effect: CorrectionEffect = {
  from: '2026-03-01',
  to: '2026-06-15',
  places: [{ ...place, before, after: { ...before, ratedKw: 180 } }],
  ordersRecounted: 0,
  ordersHeld: 0,
  ordersReleased: 3,
};

const sent = fn();
const beforeEach = serve(
  answer(listAssetChanges, ({ state }) => {
    const items = [uprated, newDate].filter((change) => !state || change.state === state);
    const totals = { opened: 0, closed: 0, moved: 0, uprated: 1, derated: 0, other: 1 };
    return { items, total: items.length, totalCapped: false, totals };
  }),
  answer(listRetirements, () => [
    {
      id: '9',
      ...operator,
      askedAt: receivedAt,
      stations: 12,
      piles: 40,
      connectors: 80,
      allConnectors: 200,
    },
  ]),
  answer(previewCorrection, () => effect),
  answer(correctChange, (input) => {
    sent('correct', input);
    return effect;
  }),
  ...[dismissChange, confirmRetirement].map((endpoint) =>
    answer(endpoint, (input) => {
      sent(endpoint.path, input);
      return null;
    }),
  ),
  ...sampleAnswers(),
);

type Context = Parameters<NonNullable<StoryObj['play']>>[0];

async function choose({ canvas, userEvent }: Context, row: RegExp, action: string) {
  const cells = within(await canvas.findByRole('row', { name: row }));
  await userEvent.click(cells.getByRole('button', { name: /操作/ }));
  await userEvent.click(await screen.findByRole('menuitem', { name: action }));
  return within(await screen.findByRole('dialog'));
}

async function expectSent(name: string, input: object) {
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await expect(sent).toHaveBeenLastCalledWith(name, input);
}

export const Correcting: StoryObj = {
  beforeEach,
  async play(context) {
    const { userEvent } = context;
    const form = await choose(context, /60 kW → 180 kW/, '标记为更正');
    await userEvent.type(form.getByLabelText(/实际起始日期/), '2026-03-01');
    const preview = await form.findByRole('group', { name: '受影响的数据' });
    await expect(preview).toHaveTextContent(/杭州市额定功率.*60\.0180\.0.*可以入账的挂起订单 3/);
    await expect(preview).not.toHaveTextContent('96.00');
    await userEvent.type(form.getByLabelText(/原因/), '功率填错');
    await userEvent.click(form.getByRole('button', { name: '确认更正' }));
    await expectSent('correct', { id: '1', from: '2026-03-01', reason: '功率填错' });
  },
};

export const DecidingOnDates: StoryObj = {
  beforeEach,
  async play(context) {
    const { canvas, userEvent } = context;
    await expect(await canvas.findByRole('link', { name: '查看待确认项' })).toHaveAttribute(
      'href',
      '#/assetChanges?state=waiting',
    );
    for (const [action, name] of [
      ['采纳新日期', 'correct'],
      ['保留原日期', dismissChange.path],
    ] as const) {
      const form = await choose(context, /2025-06-01 → 2025-03-01/, action);
      await userEvent.type(form.getByLabelText(/原因/), '已核实');
      await userEvent.click(form.getByRole('button', { name: action }));
      await expectSent(name, { id: '2', reason: '已核实' });
    }
  },
};

export const OperatorConfirmsRetirement: StoryObj = {
  parameters: { frame: { permissions: ['station:read', 'station:edit'] } },
  beforeEach,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '确认退出' }));
    const dialog = await screen.findByRole('dialog');
    await expect(dialog).toHaveTextContent('200 个充电枪中的 80 个');
    await userEvent.click(within(dialog).getByRole('button', { name: '确认退出' }));
    await expectSent(confirmRetirement.path, { id: '9' });
  },
};

export const ReadOnly: StoryObj = {
  parameters: { frame: { permissions: ['station:read'] } },
  beforeEach,
  async play({ canvas }) {
    await expect(await canvas.findByText('60 kW → 180 kW')).toBeVisible();
    await expect(canvas.queryByRole('button', { name: /操作|确认退出/ })).toBeNull();
    await expect(canvas.queryByRole('link', { name: '查看待确认项' })).toBeNull();
  },
};
