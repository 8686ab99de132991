import { type Dialect, dialectOf, type InterfaceName, speaks } from '@evcs/cec102';
import { linkMode, operatorAccessStatus, operatorAuditStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';

/** Why the platform may not call an operator at present, if it may not. */
export function whyNotCallable(
  link: Row<'operators'> & { outboundKeys: unknown },
): Text | undefined {
  if (link.auditStatus !== operatorAuditStatus.code.approved) {
    return { zh: '该运营商尚未通过审核', en: 'The operator has not been approved' };
  }
  if (link.linkMode !== linkMode.code.feed) {
    return { zh: '该运营商以文件导入数据，没有接口', en: 'The operator sends files, not a feed' };
  }
  if (link.frozen) return { zh: '该运营商已被冻结', en: 'The operator is frozen' };
  if (link.accessStatus === operatorAccessStatus.code.off) {
    return { zh: '该运营商的接入已关闭', en: "The operator's access is switched off" };
  }
  if (!link.baseUrl) {
    return { zh: '尚未填写运营商的接口地址', en: "The operator's URL has not been given" };
  }
  if (!link.urlsApproved) {
    return { zh: '运营商的接口地址尚未通过审核', en: "The operator's URL has not been approved" };
  }
  if (!link.outboundKeys) {
    return { zh: '尚未填写运营商签发的密钥', en: "The operator's own keys have not been given" };
  }
  return undefined;
}

export async function readDialect(db: Db, operatorId: string): Promise<Dialect> {
  const link = await db
    .selectFrom('operators')
    .select('linkOptions')
    .where('id', '=', operatorId)
    .executeTakeFirst();
  return dialectOf(link?.linkOptions.dialect);
}

const purposes: Partial<Record<InterfaceName, Text>> = {
  query_start_charge: { zh: '由平台启动充电', en: 'starting a charge from the platform' },
  query_stop_charge: { zh: '由平台停止充电', en: 'stopping a charge from the platform' },
  query_station_stats: { zh: '查询统计', en: 'statistics' },
};

/** Why an operator of this dialect is never asked this, if it is not. */
export function whyNotSpoken(dialect: Dialect, name: InterfaceName): Text | undefined {
  if (speaks(dialect, name)) return undefined;
  const { zh, en } = purposes[name] ?? { zh: ` ${name} `, en: name };
  return {
    zh: `该运营商使用“${dialect.label.zh}”，其中没有${zh}的接口`,
    en: `The operator's dialect, ${dialect.label.en}, has no interface for ${en}`,
  };
}
