import type { ImportQuestion, ImportSummary } from '@evcs/contract/import-account';
import { listAnswers } from '@evcs/contract/import-answers';
import { getImport, type ImportDetail, listImports, previewImport } from '@evcs/contract/imports';
import { answer, sampleAnswers, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { ImportPage } from './import-page.tsx';

export default { title: 'imports/Import', component: ImportPage } satisfies Meta;

const sums = { orders: 1190, energyKwh: '23800.000', totalAmount: '28560.00' };
const summary: ImportSummary = {
  ...sums,
  kind: 'orders',
  refundAmount: '0.00',
  meanPrice: '1.2000',
  stations: 3,
  from: '2026-06-01T08:00:00+08:00',
  to: '2026-06-30T22:00:00+08:00',
  cities: [{ ...sums, cityCode: '330400' }],
  first: [
    {
      cityCode: '330400',
      orderNo: 'A1',
      station: '城东站',
      connectorId: null,
      startTime: '2026-06-01T08:00:00+08:00',
      endTime: '2026-06-01T09:00:00+08:00',
      energyKwh: '20.000',
      electricityFee: null,
      serviceFee: null,
      totalAmount: '24.00',
      refundAmount: null,
    },
  ],
};

const figure = { field: 'total', label: '总金额', stated: '28560.00', ours: '28560.00' };
const total = { sheet: null, line: 1202, label: '合计', agrees: true, figures: [figure] };

const record: ImportDetail = {
  id: '1',
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  kind: 'orders',
  fileName: '六月订单.csv',
  state: 'checked',
  sentBy: 'admin',
  fromCommandLine: false,
  createdAt: '2026-07-01T10:00:00+08:00',
  read: 1200,
  created: 1190,
  updated: 0,
  unchanged: 9,
  rejected: 1,
  warnings: 0,
  withdrawn: null,
  withdrawable: false,
  withdrawnBy: null,
  withdrawalReason: null,
  options: {},
  hasFile: true,
  progress: null,
  failure: null,
  rejectedRows: [{ sheet: null, line: 7, column: '电量', value: '约10', cause: '不是数字' }],
  warningRows: [],
  questions: [],
  columns: [
    { index: 0, header: '电量', field: 'energy', outcome: '充电量 (度)' },
    { index: 1, header: '气温', field: null, outcome: '平台不从文件保存此项' },
  ],
  leftOutRows: [{ sheet: null, line: 1202, kind: 'total', text: '合计 28560' }],
  fileTotals: [total],
  summary,
  obstacle: null,
};

const asked = { mayBeNone: false, words: [], choices: [] };
const amountQuestion: ImportQuestion = {
  ...asked,
  about: 'map',
  field: 'total',
  text: '“进账”列是订单的总金额吗？',
  columns: [{ key: '进账', header: '进账', samples: ['2400', '3660'] }],
  mayBeNone: true,
};
const unitQuestion: ImportQuestion = {
  ...amountQuestion,
  ...asked,
  about: 'unit',
  text: '“进账”列的单位是什么？',
  choices: [
    { value: 'yuan', label: '元' },
    { value: 'fen', label: '分' },
  ],
};
const wordQuestion: ImportQuestion = {
  ...asked,
  about: 'words',
  field: 'status',
  text: '“状态”列中的这些写法是什么意思？',
  columns: [],
  words: [{ word: '账已平', count: 1180 }],
  choices: [
    { value: 'booked', label: '已完成，应入账' },
    { value: 'skipped', label: '已取消或未结束，跳过' },
  ],
};

const serveImport = (changes: Partial<ImportDetail> = {}) =>
  serve(
    answer(listImports, () => ({ items: [record], total: 1, totalCapped: false })),
    answer(getImport, () => ({ ...record, ...changes })),
    answer(previewImport, ({ options: { map, unit } }) => {
      const questions =
        map?.total === undefined
          ? [amountQuestion]
          : map.total && !unit?.total
            ? [unitQuestion]
            : [];
      return {
        line: 1,
        isText: true,
        meanings: { status: [{ value: 'booked', label: '已完成，应入账' }] },
        fields: [{ name: 'energy', label: '充电量', units: ['瓦时', '度'] }],
        columns: [
          {
            header: '电量',
            key: '电量',
            samples: ['12.5'],
            field: 'energy',
            unit: '度',
            reason: null,
          },
          {
            header: '气温',
            key: '气温',
            samples: ['31'],
            field: null,
            unit: null,
            reason: '平台不从文件保存此项',
          },
        ],
        problems: questions.map(({ text }) => text),
        questions,
      };
    }),
    answer(listAnswers, () => ({
      items: [
        {
          id: '1',
          operatorId: record.operatorId,
          operatorName: record.operatorName,
          kind: 'orders' as const,
          about: 'words' as const,
          subject: '订单状态：账已平',
          value: 'booked',
          answer: '已完成，应入账',
          choices: wordQuestion.choices,
          headers: [],
          answeredBy: 'admin',
          answeredAt: record.createdAt,
        },
      ],
      total: 1,
      totalCapped: false,
    })),
    ...sampleAnswers(),
  );

const opened = (changes?: Partial<ImportDetail>) => ({
  parameters: { frame: { query: { id: '1' } } },
  beforeEach: serveImport(changes),
});

export const History: StoryObj = {
  beforeEach: serveImport(),
  play: async ({ canvas }) => expect(await canvas.findByText(record.fileName)).toBeVisible(),
};

export const RememberedAnswers: StoryObj = {
  beforeEach: serveImport(),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('tab', { name: '已记住的答复' }));
    await expect(await canvas.findByText('订单状态：账已平')).toBeVisible();
  },
};

export const Questions: StoryObj = {
  ...opened({ state: 'mapping', questions: [wordQuestion] }),
  async play({ canvas, userEvent }) {
    const radio = (name: string | RegExp) => canvas.findByRole('radio', { name });
    const check = await canvas.findByRole('button', { name: '检查全部数据' });
    const notices = canvas.getAllByRole('status').map((notice) => notice.textContent);
    await expect(notices).not.toContain(amountQuestion.text);
    await userEvent.click(await radio(/进账/));
    await userEvent.click(await radio('分'));
    await canvas.findByText('还有 1 个问题需要您回答');
    await expect(check).toBeDisabled();
    await userEvent.click(await radio('已完成，应入账'));
    await waitFor(() => expect(check).toBeEnabled());
    await expect(await radio('分')).toBeChecked();
    await userEvent.click(await radio('不是'));
    await expect(await radio('不是')).toBeChecked();
    await waitFor(() => expect(check).toBeEnabled());
  },
};

export const BackFromTheCheck: StoryObj = {
  ...opened({ options: { map: { total: '' }, words: { status: { 账已平: 'booked' } } } }),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByText('不是数字')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: '返回核对列' }));
    await expect(await canvas.findByRole('combobox', { name: '电量 的单位' })).toHaveValue('度');
    await expect(canvas.getByText('平台不从文件保存此项')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: '移除“账已平”的含义' }));
    await expect(canvas.queryByText(/账已平/)).toBeNull();
  },
};

export const FenReadAsYuan: StoryObj = {
  ...opened({
    summary: { ...summary, totalAmount: '2856000.00', meanPrice: '120.0000' },
    fileTotals: [{ ...total, agrees: false, figures: [{ ...figure, ours: '2856000.00' }] }],
  }),
  async play({ canvas }) {
    await expect(await canvas.findByText(/每度电均价为 120.00 元/)).toBeVisible();
    await expect(canvas.getByRole('row', { name: /28,560.00 2,856,000.00 不一致/ })).toBeVisible();
  },
};

export const Stations: StoryObj = {
  ...opened({
    kind: 'stations',
    state: 'done',
    summary: {
      kind: 'stations',
      stations: 1,
      piles: 4,
      connectors: 8,
      located: 1,
      cities: [{ cityCode: '330400', stations: 1, piles: 4 }],
      first: [
        {
          cityCode: '330400',
          countyCode: null,
          stationId: 'S1',
          name: '城东站',
          address: '中山路 1 号',
          lng: 120.76,
          lat: 30.75,
          type: 1,
          status: 50,
          piles: 4,
        },
      ],
    },
  }),
  play: async ({ canvas }) =>
    expect(await canvas.findByRole('row', { name: /城东站.*嘉兴市.*公共 正常使用/ })).toBeVisible(),
};

export const NothingNew: StoryObj = {
  ...opened({ created: 0, unchanged: 1199 }),
  async play({ canvas }) {
    await expect(await canvas.findByText('文件中没有需要新增或更新的记录')).toBeVisible();
    await expect(canvas.queryByRole('group', { name: '总金额' })).toBeNull();
  },
};

export const StillTesting: StoryObj = {
  ...opened({ obstacle: '运营商仍在联调中，可以检查文件，正式接入后才能导入' }),
  async play({ canvas }) {
    await expect(await canvas.findByText(/仍在联调中/)).toBeVisible();
    await expect(canvas.queryByRole('button', { name: '导入有效数据' })).toBeNull();
  },
};
