import { limits, maskPayload, ret } from '@evcs/cec102';
import { minuteMs } from '@evcs/domain/time';
import { RateLimiter } from '../../platform/rates/rate-limiter.ts';
import type { Services } from '../../platform/services.ts';
import { type MessageEntry, recordMessages } from '../messages/index.ts';

const flushMs = 500;
const maxWaiting = 20_000;
/** The log keeps only a payload's start, so the megabytes after this need not be masked. */
const maxMaskedLength = 100_000;
/** The most log rows for each operator. Further messages are only counted. */
const allowed = { unverifiedPerMinute: 60, notablePerMinute: 60, routinePerSecond: 200 };
/** This limit is for all operators together, and lies above a province's peak. */
const routineRowsPerSecond = 1000;
/**
 * The most bytes of one operator's refused bodies that are kept for replay, which is over ten
 * thousand bills.
 */
const replayBytesPerMinute = 10_000_000;

/** A successful message of these kinds matters only for a few hours, until the next status or the bill. */
const routine = new Set([
  'query_token',
  'notification_stationStatus',
  'notification_start_charge_result',
  'notification_equip_charge_status',
  'notification_stop_charge_result',
  'notification_realtime_power_info',
]);

/** An entry whose payloads are not yet masked, which is done only if they are kept. */
export interface LoggedMessage extends MessageEntry {
  /** The body as it came, if it was refused though its signature and token had passed. */
  replayBody?: string;
}

const onlyCounted = (logged: LoggedMessage): MessageEntry => ({
  at: logged.at,
  direction: logged.direction,
  operatorId: logged.operatorId,
  name: logged.name,
  result: logged.result,
  durationMs: logged.durationMs,
  findings: logged.findings,
  booked: logged.booked,
  held: logged.held,
  keep: 'none',
});

/** Decides how long each message is kept, and writes them in batches. */
export function openFeedLog({ db, disk, log, now, vault }: Services) {
  const unverified = new RateLimiter({ max: allowed.unverifiedPerMinute, periodMs: minuteMs }, now);
  const notable = new RateLimiter({ max: allowed.notablePerMinute, periodMs: minuteMs }, now);
  const routineOfSender = new RateLimiter({ max: allowed.routinePerSecond, periodMs: 1000 }, now);
  const routineOfAll = new RateLimiter({ max: routineRowsPerSecond, periodMs: 1000 }, now);
  const replayable = new RateLimiter({ max: replayBytesPerMinute, periodMs: minuteMs }, now);
  let waiting: MessageEntry[] = [];
  let writing = Promise.resolve();

  function keepOf(logged: LoggedMessage): MessageEntry['keep'] {
    const { name, result } = logged;
    const sender = logged.operatorId ?? '';
    if (logged.unverified) return unverified.allow(sender) ? 'hours' : 'none';
    // Bills and stations are always logged, because they may be queried or replayed later.
    const isOwn = logged.ret === ret.ok || logged.replayBody !== undefined;
    if (isOwn && !routine.has(name)) return 'days';
    if (result !== 'accepted' && notable.allow(sender)) return 'days';
    return routineOfSender.allow(sender) && routineOfAll.allow('') ? 'hours' : 'none';
  }

  async function write(): Promise<void> {
    const entries = waiting;
    waiting = [];
    // Operators resend refused messages, and logging each attempt would use up the last of the disk.
    if (disk.measure() === 'full') return;
    await recordMessages(db, entries).catch((err: unknown) =>
      log.error({ err, lost: entries.length }, 'messages could not be logged'),
    );
  }
  const flush = () => (writing = writing.then(write));
  const timer = setInterval(() => void flush(), flushMs).unref();

  return {
    /** A failure is logged before it is answered. Other messages are logged within a second. */
    async add(whole: LoggedMessage): Promise<void> {
      const keep = keepOf(whole);
      if (waiting.length >= maxWaiting || (keep === 'none' && whole.unverified)) return;
      if (keep === 'none') return void waiting.push(onlyCounted(whole));
      const { replayBody, request, reply, ...logged } = whole;
      const isReplayable =
        replayBody &&
        replayBody.length <= limits.bodyBytes &&
        keep === 'days' &&
        replayable.allow(logged.operatorId ?? '', replayBody.length);
      waiting.push({
        ...logged,
        keep,
        request: request && maskPayload(request.slice(0, maxMaskedLength)),
        reply: reply && maskPayload(reply),
        sealedBody: isReplayable ? vault.seal(replayBody) : undefined,
      });
      const isUrgent = logged.result !== 'accepted' && logged.ret !== ret.busy;
      if (isUrgent && (keep === 'days' || logged.unverified)) await flush();
    },
    flush,
    async close(): Promise<void> {
      clearInterval(timer);
      await flush();
    },
  };
}
