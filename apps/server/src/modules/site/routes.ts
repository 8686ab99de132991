import { getEntrance, getSite, listRegions } from '@evcs/contract/site';
import { citiesInScope } from '@evcs/domain/scope';
import { readDemoProgress } from '../../platform/installation.ts';
import { version } from '../../platform/version.ts';
import { publicRoute, route } from '../../transports/http/route.ts';
import { codeChannel } from '../identity/index.ts';

export const siteRoutes = [
  publicRoute(getSite, async ({ db, config, province, demo }) => ({
    provinceCode: province.code,
    provinceName: province.name,
    copyright: {
      zh: config.EVCS_COPYRIGHT ?? `${province.name.zh}新能源汽车大数据中心`,
      en: config.EVCS_COPYRIGHT ?? `${province.name.en} New Energy Vehicle Big Data Centre`,
    },
    version,
    demo: demo ? { progress: await readDemoProgress(db) } : null,
  })),

  publicRoute(getEntrance, (call) => ({
    registration: codeChannel(call),
    socialLogin: call.config.EVCS_OIDC_ISSUER ? { name: call.config.EVCS_OIDC_NAME ?? null } : null,
  })),

  route(listRegions, ({ province, viewer: { scope, language } }) =>
    citiesInScope(province, scope).map((city) => ({
      code: city.code,
      name: city.name[language],
      counties: city.counties.map(({ code, name }) => ({ code, name: name[language] })),
    })),
  ),
];
