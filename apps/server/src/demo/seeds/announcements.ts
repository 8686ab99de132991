import type { AnnouncementWording } from '@evcs/contract/notices';
import { type Audience, audiences } from '@evcs/domain/audiences';
import { dayMs } from '@evcs/domain/time';
import { draft, publish } from '../../modules/notices/index.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';

const samples: (AnnouncementWording & { daysAgo: number; to?: readonly Audience[] })[] = [
  {
    daysAgo: 6,
    to: ['operations', 'operator'],
    title: '【示例】请核对充电站基础信息',
    body: '<p>请各运营商于<strong>本月底前</strong>核对以下信息：</p><ol><li>站点名称、地址和坐标</li><li>充电桩数量和额定功率</li><li>投运日期</li></ol>',
    titleEn: '[Sample] Please check your stations',
    bodyEn:
      '<p>Operators are asked to check these <strong>by the end of the month</strong>:</p><ol><li>Names, addresses and coordinates</li><li>Pile counts and rated power</li><li>In-service dates</li></ol>',
  },
  {
    daysAgo: 2,
    to: audiences,
    title: '【示例】欢迎使用演示环境',
    body: '<p>这里的运营商、充电站和订单均为<strong>程序生成</strong>。按 Ctrl+K 可搜索菜单、充电站、充电桩和订单。</p>',
    titleEn: '[Sample] Welcome to the demo',
    bodyEn:
      '<p>The operators, stations and orders here are <strong>generated</strong>. Press Ctrl+K to search menus, stations, piles and orders.</p>',
  },
  {
    daysAgo: 1,
    title: '【示例】节假日充电保障安排',
    body: '<h3>保障要求</h3><ul><li>节前完成高速服务区充电桩巡检</li><li>故障设备 24 小时内修复</li></ul>',
    titleEn: '[Sample] Charging over the holidays',
    bodyEn:
      '<h3>What is expected</h3><ul><li>Inspect motorway piles before the holiday</li><li>Repair faults within 24 hours</li></ul>',
  },
];

/** Does nothing once there are announcements. */
export const seedAnnouncements = ({ db, now }: Pick<Services, 'db' | 'now'>): Promise<void> =>
  transact(db, async (tx) => {
    if (await tx.selectFrom('announcements').select('id').limit(1).executeTakeFirst()) return;
    for (const { daysAgo, to, ...wording } of samples) {
      const editor = { tx, username: 'admin', at: new Date(now().getTime() - daysAgo * dayMs) };
      const saved = await draft(editor, wording);
      if (to) await publish(editor, { ...saved, audiences: to });
    }
  });
