import { getLink, type Link, revealLinkKeys } from '@evcs/contract/links';
import { CardStack } from '@evcs/ui';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Checklist } from './checklist.tsx';
import { DialectNotice } from './dialect-notice.tsx';
import { InboundCard } from './link-page.tsx';
import { OutboundCard } from './outbound-card.tsx';

export default { title: 'features/Link' } satisfies Meta;

const at = '2026-06-15T09:30:00+08:00';
const link: Link = {
  id: 'MA0000001',
  operatorId: 'MA0000001',
  name: '示例充电',
  version: 2,
  linkMode: 1,
  accessStatus: 2,
  freezeStatus: 1,
  liveRequestedAt: null,
  baseUrl: 'https://api.example.com/evcs/v1',
  tokenUrl: null,
  urlStatus: 'pending',
  inboundKeysAt: at,
  outboundKeysAt: null,
  lastInboundAt: at,
  lastOutboundAt: null,
  platformId: 'EVCS00001',
  feedUrl: 'https://feed.example.org/evcs/v1',
  feedPort: 10_003,
  oldKeysUntil: null,
  options: {
    lowerCaseSignature: false,
    uncheckedReplySignature: false,
    supervisePrefix: false,
    freshnessSeconds: null,
    dialect: 'standard',
  },
  dialects: [
    { value: 'standard', label: { zh: '标准', en: 'Standard' } },
    { value: 'shenzhen', label: { zh: '深圳', en: 'Shenzhen' } },
  ],
  checklist: [
    { key: 'token', direction: 'inbound', interface: 'query_token', succeededAt: at },
    { key: 'ourToken', direction: 'outbound', interface: 'query_token', succeededAt: null },
  ],
  application: null,
};

export const FirstContact: StoryObj = {
  parameters: { frame: { permissions: ['link:read', 'link:edit', 'link:keys', 'link:approve'] } },
  beforeEach: serve(
    answer(getLink, () => link),
    answer(revealLinkKeys, () => ({
      operatorSecret: 'ExampleOperator1',
      dataSecret: 'ExampleDataKey01',
      dataSecretIv: 'ExampleDataIv001',
      sigSecret: 'ExampleSigKey001',
    })),
  ),
  render: () => (
    <CardStack>
      <InboundCard link={link} />
      <OutboundCard link={link} />
      <Checklist link={link} />
    </CardStack>
  ),
  async play({ canvas, userEvent }) {
    await expect(canvas.getAllByRole('listitem')).toHaveLength(2);
    await expect(canvas.queryByText('ExampleDataKey01')).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: '查看密钥' }));
    await expect(await canvas.findByText('ExampleDataKey01')).toBeInTheDocument();
  },
};

export const OtherDialect: StoryObj = {
  parameters: { frame: { permissions: ['link:read', 'link:edit'] } },
  beforeEach: serve(answer(getLink, () => link)),
  render: () => (
    <DialectNotice operatorId={link.id} dialect="shenzhen" title="报文像是“深圳”">
      EquipmentPower
    </DialectNotice>
  ),
  async play({ canvas }) {
    await expect(
      await canvas.findByRole('button', { name: /改用此规范|Set this dialect/ }),
    ).toBeVisible();
  },
};
