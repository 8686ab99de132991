import type { Audience } from './audiences.ts';
import { type BuiltInRole, builtInRoles } from './roles.ts';
import type { Text } from './text.ts';

interface PermissionProfile {
  label: Text;
  /** The built-in roles that hold it. Only their consoles' accounts can be given it. */
  roles: readonly BuiltInRole[];
}

const permit = (zh: string, en: string, ...roles: BuiltInRole[]): PermissionProfile => ({
  label: { zh, en },
  roles: ['admin', ...roles],
});

const outsiders = ['government', 'operator'] as const;

export const permissionProfiles = {
  'station:read': permit('查看充电设施', 'View assets', 'operations', ...outsiders),
  'order:read': permit('查看订单', 'View orders', 'operations', 'finance', ...outsiders),
  'stats:read': permit('查看统计', 'View statistics', 'operations', 'finance', ...outsiders),

  'user:read': permit('查看用户', 'View users'),
  'user:edit': permit('新增和编辑用户', 'Add and edit users'),
  'user:disable': permit('停用用户、强制下线', 'Disable and sign out users'),
  'user:reset-password': permit('重置密码', 'Reset passwords'),
  'user:approve': permit('审核账号申请', 'Review requests for accounts'),
  'user:reveal': permit('查看用户完整手机号和身份证号', 'Reveal phones and ID numbers of users'),
  'role:read': permit('查看角色', 'View roles'),
  'role:edit': permit('新增、编辑和删除角色', 'Add, edit and remove roles'),
  'role:authorise': permit('角色授权', 'Authorise roles'),
  'department:read': permit('查看部门', 'View departments'),
  'department:edit': permit('新增、编辑和删除部门', 'Add, edit and remove departments'),
  'menu:read': permit('查看菜单', 'View menus'),
  'menu:edit': permit('调整菜单', 'Change menus'),
  'audit:read': permit('查看系统日志', 'View the system log'),
  'announcement:read': permit('查看公告', 'View announcements'),
  'announcement:edit': permit('编辑、发布和撤回公告', 'Write, publish and withdraw announcements'),

  'station:edit': permit('新增和编辑充电设施', 'Add and edit assets', 'operations', 'operator'),
  'station:manage': permit(
    '评定星级、冻结和删除充电设施',
    'Rate, freeze and remove assets',
    'operations',
  ),
  'order:correct': permit(
    '处理异常订单和账单冲突',
    'Settle held orders and conflicts',
    'operations',
  ),
  'order:control': permit('启动和停止充电', 'Start and stop charges', 'operations'),
  'member:read': permit('查看会员（脱敏）', 'View members, masked', 'operations', 'finance'),

  'operator:read': permit('查看运营商', 'View operators', 'operations'),
  'operator:edit': permit('新增和编辑运营商', 'Add and edit operators', 'operations'),
  'operator:review': permit('审核接入申请', 'Review applications for access', 'operations'),
  'operator:control': permit(
    '开通、关闭接入和冻结',
    'Switch access, and freeze operators',
    'operations',
  ),
  'link:read': permit('查看接入配置', 'View links', 'operations', 'operator'),
  'link:edit': permit('编辑接入配置', 'Edit links', 'operations', 'operator'),
  'link:approve': permit('审核运营商接口地址', "Approve operators' URLs", 'operations'),
  'link:keys': permit('查看和更换密钥', 'Reveal and rotate keys', 'operations', 'operator'),
  'link:test': permit('测试连接和立即同步', 'Test links and pull now', 'operations', 'operator'),
  'message:read': permit(
    '查看报文日志和数据质量',
    'View messages and data quality',
    'operations',
    'operator',
  ),
  'message:payload': permit('查看报文内容', "View messages' payloads", 'operations', 'operator'),
  'message:replay': permit('重放被拒报文', 'Replay refused messages', 'operations', 'operator'),

  'member:edit': permit('新增、编辑和停用会员', 'Add, edit and disable members', 'finance'),
  'member:reveal': permit('查看会员完整手机号', "Reveal members' phones", 'finance'),
  'wallet:read': permit('查看钱包和充值记录', 'View wallets and recharges', 'finance'),
  'wallet:recharge': permit('登记充值', 'Record recharges', 'finance'),
  'wallet:confirm': permit(
    '确认、驳回和冲正充值',
    'Confirm, reject and reverse recharges',
    'finance',
  ),
  'wallet:refund': permit('订单退款', 'Refund orders', 'finance'),
  'subsidy:read': permit('查看补贴', 'View subsidies', 'finance'),
  'subsidy:edit': permit('编辑补贴规则', 'Edit subsidy rules', 'finance'),
  'subsidy:approve': permit('审核补贴申请', 'Approve and reject subsidies', 'finance'),
  'statement:read': permit(
    '查看运营商对账单',
    "View operators' statements",
    'operations',
    'finance',
    'operator',
  ),

  'report:issue': permit('签发月报', 'Issue monthly reports', 'operations', 'government'),
  'stats:rebuild': permit('重建统计', 'Rebuild the statistics', 'operations'),

  'vehicle:read': permit('查看车辆', 'View vehicles', 'operations'),
  'alarm:read': permit('查看工作台和告警', 'View the workbench and alarms', 'operations'),
  'alarm:handle': permit('处理告警', 'Handle alarms', 'operations'),
  'task:read': permit('查看定时任务', 'View scheduled tasks', 'operations'),
  'task:edit': permit('管理和运行定时任务', 'Manage and run scheduled tasks', 'operations'),
  'import:run': permit('导入文件', 'Import files', 'operations', 'operator'),
  'import:withdraw': permit('撤回导入的订单', "Withdraw an import's orders", 'operations'),
} satisfies Record<string, PermissionProfile>;

export type Permission = keyof typeof permissionProfiles;

export const isPermission = (name: string): name is Permission =>
  Object.hasOwn(permissionProfiles, name);

const heldBy = (matches: (role: BuiltInRole) => boolean): Permission[] =>
  Object.keys(permissionProfiles)
    .filter(isPermission)
    .filter((name) => permissionProfiles[name].roles.some(matches));

export const permissionsOfRole = (role: BuiltInRole): Permission[] =>
  heldBy((holder) => holder === role);

/** All that an account of this console could ever hold, and so all that its port serves. */
export const permissionsOfAudience = (audience: Audience): Permission[] =>
  heldBy((holder) => builtInRoles[holder].audience === audience);

/** Members, money, vehicles and tasks belong to no region or operator, so only the scope "everything" reaches them. */
export const needsWholeScope = (permission: Permission): boolean =>
  /^(member|wallet|subsidy|vehicle|task):/.test(permission);
