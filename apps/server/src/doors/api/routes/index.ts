import type { ApiRoute } from '../route.ts';
import { assetRoutes } from './assets.ts';
import { operatorRoutes } from './operators.ts';
import { orderRoutes } from './orders.ts';
import { sessionRoutes } from './session.ts';
import { siteRoutes } from './site.ts';
import { statsRoutes } from './stats.ts';
import { searchRoutes } from './search.ts';
import { noticeRoutes } from './notices.ts';
import { userRoutes } from './users.ts';
import { roleRoutes } from './roles.ts';
import { departmentRoutes } from './departments.ts';
import { menuRoutes } from './menus.ts';
import { profileRoutes } from './profile.ts';
import { systemLogRoutes } from './system-log.ts';
import { linkRoutes } from './links.ts';
import { messageRoutes } from './messages.ts';
import { pullRoutes } from './pulls.ts';
import { equipmentRoutes } from './equipment.ts';
import { geographyRoutes } from './geography.ts';
import { liveRoutes } from './live.ts';
import { memberRoutes } from './members.ts';
import { walletRoutes } from './wallets.ts';
import { subsidyRoutes } from './subsidies.ts';
import { availabilityRoutes } from './availability.ts';
import { reportRoutes } from './reports.ts';
import { mapRoutes } from './maps.ts';
import { vehicleRoutes } from './vehicles.ts';
import { alarmRoutes } from './alarms.ts';
import { taskRoutes } from './tasks.ts';
import { workbenchRoutes } from './workbench.ts';
import { importRoutes } from './imports.ts';

export const apiRoutes: ApiRoute[] = [
  ...sessionRoutes,
  ...siteRoutes,
  ...operatorRoutes,
  ...assetRoutes,
  ...orderRoutes,
  ...statsRoutes,
  ...searchRoutes,
  ...noticeRoutes,
  ...userRoutes,
  ...roleRoutes,
  ...departmentRoutes,
  ...menuRoutes,
  ...profileRoutes,
  ...systemLogRoutes,
  ...linkRoutes,
  ...messageRoutes,
  ...pullRoutes,
  ...equipmentRoutes,
  ...geographyRoutes,
  ...liveRoutes,
  ...memberRoutes,
  ...walletRoutes,
  ...subsidyRoutes,
  ...availabilityRoutes,
  ...reportRoutes,
  ...mapRoutes,
  ...vehicleRoutes,
  ...alarmRoutes,
  ...taskRoutes,
  ...workbenchRoutes,
  ...importRoutes,
];
