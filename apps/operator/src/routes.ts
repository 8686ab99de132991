import { at, defineConsole, menu } from '@evcs/domain/screens';
import { assetsMenu } from '@evcs/feature-assets';
import * as identity from '@evcs/feature-identity';
import * as imports from '@evcs/feature-imports';
import * as members from '@evcs/feature-members';
import * as operators from '@evcs/feature-operators';
import * as orders from '@evcs/feature-orders';
import * as stats from '@evcs/feature-stats';

export const { routes, pages } = defineConsole([
  at('/home/index', stats.operatorHome, { slots: { FirstSteps: operators.ownFirstSteps } }),
  menu('/operator', {}, [
    at('config/list', operators.ownLink),
    assetsMenu({
      title: { zh: '我的设施', en: 'Assets' },
      buttons: ['station:edit'],
      slots: { Orders: orders.relatedOrders },
    }),
    orders.ordersMenu({ title: { zh: '我的订单', en: 'Orders' } }),
    menu('stats', { title: { zh: '统计分析', en: 'Statistics' }, icon: 'chart-bar' }, [
      at('ranking', stats.ranking),
      at('prices', stats.prices),
      at('load', stats.load),
      at('availability', stats.availability),
    ]),
    at('import', imports.fileImport),
    at('statement', { ...members.statement, title: { zh: '对账单', en: 'Statements' } }),
    at('log/list', operators.messageList),
    at('quality', operators.dataQuality),
  ]),
  at('/setting/personalCenter', identity.personalCenter),
]);
