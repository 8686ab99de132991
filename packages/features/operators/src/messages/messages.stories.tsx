import {
  checkMessage,
  getMessage,
  listFindings,
  listMessages,
  type Message,
} from '@evcs/contract/messages';
import { answer, sampleAnswers, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { DataQuality } from './data-quality.tsx';
import { MessageChecker } from './message-checker.tsx';
import { MessageList } from './message-list.tsx';

const operator = { operatorId: 'DEMO00001', operatorName: '示例运营商' };
const time = '2026-06-15T12:00:00+08:00';
const message: Message = {
  ...operator,
  id: '1',
  time,
  direction: 'inbound',
  verified: true,
  interface: 'notification_charge_order_info',
  result: 'refused',
  ret: 4003,
  cause: '运营商已被冻结',
  durationMs: 3,
  address: '192.0.2.1',
  orderNo: 'DEMO00001202606150000000001',
  connectorId: '12345678901234567890123456',
  replayable: true,
  replayTime: null,
};
const finding = {
  kind: 'textAsNumber',
  field: 'ConnectorID',
  title: '编号或文本以数值发送',
  mend: '请加引号，以免丢失前导零和末尾数位。',
  example: `ConnectorID: ${message.connectorId}`,
  serious: false,
};
const counted = { ...finding, ...operator, id: '1', interface: null, count: 1280, lastSeen: time };
const unread = { ...counted, kind: 'extraField', field: 'PushTime', interface: message.interface };
const page = <Item,>(item: Item) => ({ items: [item], total: 1, totalCapped: false });

export default {
  title: 'features/Messages',
  parameters: { frame: { permissions: ['message:read', 'message:replay', 'link:keys'] } },
  beforeEach: serve(
    answer(listMessages, () => page(message)),
    answer(getMessage, () => ({
      ...message,
      findings: [finding],
      payloads: { request: `{"ConnectorID":${message.connectorId},"Note":"a, {b}"}`, reply: null },
    })),
    answer(listFindings, ({ group }) => ({
      ...page(group === 'unreadFields' ? unread : counted),
      ...(group === 'otherDialect' && { items: [], total: 0 }),
      totals: { received: 52_000, refused: 12, held: 2, booked: 1400 },
    })),
    answer(checkMessage, () => ({
      ok: false,
      steps: [
        { step: 'envelope' as const, ok: true, text: '报文的五个字段齐全。' },
        { step: 'signature' as const, ok: false, text: '用了另一个方向的密钥。' },
      ],
      plaintext: null,
      findings: [],
    })),
    ...sampleAnswers(),
  ),
} satisfies Meta;

export const RefusedBill: StoryObj = {
  render: () => <MessageList />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^(账单推送|Bill)$/ }));
    const payload = await canvas.findByText(/"Note"/);
    await expect(payload.textContent).toBe(
      `{\n  "ConnectorID": ${message.connectorId},\n  "Note": "a, {b}"\n}`,
    );
  },
};

export const Quality: StoryObj = {
  render: () => <DataQuality />,
  async play({ canvas }) {
    await expect(await canvas.findByText(finding.mend)).toBeVisible();
    await expect(await canvas.findByText(unread.field)).toBeVisible();
  },
};

export const Checker: StoryObj = {
  render: () => <MessageChecker operatorId={operator.operatorId} />,
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByPlaceholderText(/OperatorID/), 'x');
    await userEvent.click(canvas.getByRole('button', { name: /校验报文|Check the message/ }));
    await expect(await canvas.findByText('用了另一个方向的密钥。')).toBeVisible();
  },
};
