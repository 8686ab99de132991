import { auditData } from '../../modules/data-audit/index.ts';
import { receiveStations } from '../../modules/feed/index.ts';
import { bookBills } from '../../modules/orders/index.ts';
import { type DemoRun, toBill } from '../book-charges.ts';
import { toSpokenStation } from '../live/dialects.ts';
import { plantedDoubts } from '../world/planted-doubts.ts';

/** Plants the doubts once, and lets the real audit find them without waiting for the night. */
export async function seedAuditFindings({ services, world, signal }: DemoRun): Promise<void> {
  const { db, config } = services;
  if (await db.selectFrom('auditFindings').select('id').limit(1).executeTakeFirst()) return;
  for (const { station, isNew, charges } of plantedDoubts(world, config.EVCS_DEMO_DAYS)) {
    const operatorId = station.operator.id;
    if (isNew) {
      const stations = [toSpokenStation(station)];
      await receiveStations(services, { operatorId, stations, source: 'file' });
    }
    const bills = charges.map((charge) => toBill(charge));
    await bookBills(services, { operatorId, source: isNew ? 'file' : 'feed', bills });
  }
  await auditData(services, signal);
}
