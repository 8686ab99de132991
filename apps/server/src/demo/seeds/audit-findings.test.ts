import { auditRules } from '@evcs/domain/audit-findings';
import { expect, test } from 'vitest';
import { auditData } from '../../modules/data-audit/index.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { extendHistory } from '../history.ts';
import { loadWorld } from '../load-world.ts';
import { seedDemo } from '../seed-demo.ts';
import { plantedDoubts } from '../world/planted-doubts.ts';
import { seedAuditFindings } from './audit-findings.ts';

test('with its first week of history, the honest demo raises no finding, and each planted doubt raises one', async () => {
  await using platform = await startPlatform({ demo: true, now: '2026-06-17T09:00:00+08:00' });
  await seedDemo(platform, { password: 'example' });
  const world = await loadWorld(platform);
  const run = { services: platform, world, signal: new AbortController().signal };
  const findings = platform.db
    .selectFrom('auditFindings')
    .innerJoin('stations', 'stations.id', 'stationId')
    .select(['rule', 'code']);

  await extendHistory(run);
  await auditData(platform, run.signal);
  expect(await findings.execute()).toEqual([]);

  await seedAuditFindings(run);
  const found = await findings.execute();
  expect(found.map(({ rule }) => rule).toSorted()).toEqual(auditRules.toSorted());
  expect(found).toEqual(
    expect.arrayContaining(
      plantedDoubts(world, Number(platform.config.EVCS_DEMO_DAYS)).map(({ rule, station }) => ({
        rule,
        code: station.code,
      })),
    ),
  );
}, 180_000);
