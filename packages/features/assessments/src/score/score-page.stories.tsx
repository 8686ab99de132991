import { getScore, type ScoreDetail, upholdAppeal } from '@evcs/contract/assessments';
import { standardRules } from '@evcs/domain/assessments';
import { ratio } from '@evcs/domain/fraction';
import { scoreOf } from '@evcs/domain/scoring';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { ScorePage } from './score-page.tsx';

const hour = 3600;
const time = '2026-04-08T10:00:00+08:00';
const facts = {
  serviceSeconds: 1000 * hour,
  absentSeconds: 0,
  knownSeconds: 900 * hour,
  upSeconds: 873 * hour,
  chargingSeconds: 40 * hour,
  hasDc: true,
  isFileOnly: false,
  orders: 100,
  timelyOrders: 97,
  normalOrders: 99,
  energyWh: 2_000_000,
  confirmedWh: 0,
  noticesDue: 2,
  noticesOnTime: 1,
  marks: 0,
  markSum: 0,
};
const station = {
  stationId: 'S1',
  station: { id: '1', name: '示例充电站' },
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  cityCode: '330100',
  cityName: '杭州市',
  countyCode: '330106',
  countyName: '西湖区',
};
const assessment = {
  id: '1',
  version: 2,
  period: '2026-Q1',
  status: 'published',
  name: '浙江省2026年第一季度考核',
  scopeName: '浙江省',
  schemeName: '默认方案',
  createdBy: '示例监管',
  computedAt: time,
  publishedAt: time,
  appealUntil: '2026-04-15',
  finalisedAt: null,
} as const;
const score: ScoreDetail = {
  ...station,
  id: '1-1',
  assessment,
  from: '2026-01-01',
  to: '2026-03-31',
  days: 90,
  connectors: 1,
  leftOut: null,
  score: 62,
  grade: 'C',
  limitedBy: null,
  isFileOnly: false,
  indicators: scoreOf(facts, standardRules, ratio(5, 100))?.indicators ?? [],
  rules: standardRules,
  facts,
  median: 0.05,
  isOpenToAppeal: true,
  appeals: [],
  latest: null,
};
const waiting: ScoreDetail['appeals'][number] = {
  ...station,
  id: '7',
  assessment,
  score: score.id,
  indicator: 'rectification',
  status: 'waiting',
  text: '答复已按期提交',
  filedBy: '示例运营商',
  filedAt: time,
  decidedBy: null,
  decidedAt: null,
  reason: null,
  percent: null,
  before: null,
  after: null,
  attachments: [],
};

const upheld = fn(() => ({ score: 78.7, grade: 'C' as const }));

const showing = (changes: Partial<ScoreDetail>): StoryObj => ({
  parameters: {
    frame: { query: { id: score.id }, permissions: ['assessment:read', 'assessment:decide'] },
  },
  beforeEach: serve(
    answer(getScore, () => ({ ...score, ...changes })),
    answer(upholdAppeal, upheld),
  ),
});

export default { title: 'features/Score', component: ScorePage } satisfies Meta;

export const StepByStep: StoryObj = {
  ...showing({}),
  async play({ canvas }) {
    await expect(await canvas.findByText('55.806 ÷ 90 × 100 = 62.0')).toBeVisible();
  },
};

export const WithAnAppeal: StoryObj = {
  ...showing({ appeals: [waiting] }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '申诉成立' }));
    const form = within(await screen.findByRole('dialog'));
    await userEvent.type(form.getByLabelText(/认定的指标值/), '100');
    await expect(await form.findByText(/78\.7/)).toBeInTheDocument();
    await userEvent.type(form.getByLabelText(/裁定理由/), '属实');
    await userEvent.click(form.getByRole('button', { name: '申诉成立' }));
    await waitFor(() =>
      expect(upheld).toHaveBeenCalledWith({ id: '7', percent: 100, reason: '属实' }),
    );
  },
};

export const LeftOut: StoryObj = {
  ...showing({ leftOut: 'tooFewDays', days: 12, score: null, grade: null, indicators: [] }),
  async play({ canvas }) {
    await expect(await canvas.findByText(/12 天.*30/)).toBeVisible();
  },
};
