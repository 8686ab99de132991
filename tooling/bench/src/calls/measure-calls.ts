import { percentile, round, seconds } from '../measure.ts';
import type { Figure, Part, PeakLoad } from '../part.ts';
import { causeOf } from '../report.ts';
import { listCalls, nameOf } from './list-calls.ts';
import { callTimer } from './time-calls.ts';

/** These answer with every station or vehicle, so ten times the size may take ten times as long. */
const linearPaths = new Set(['/map/stations', '/vehicles/map']);
const aimMs = 100;
const slowestMs = 1000;
const leastShare = 0.95;
/** What is left of these after each call's first samples goes to further ones. */
const budgetsMs = { calls: 100_000, quickCalls: 40_000, quiet: 15_000, busy: 20_000 };

const failures = (rows: { Failure: string }[]): string => {
  const failed = rows.filter((row) => row.Failure).length;
  return failed > 0 ? `; ${failed} failed` : '';
};

const share = (part: unknown[], whole: unknown[]) => `${part.length} of ${whole.length}`;

function withinAim(work: string, baseline: string, p95s: number[]): Figure {
  const within = p95s.filter((ms) => ms <= aimMs);
  return {
    work,
    result: `${share(within, p95s)} within; median ${round(percentile(p95s, 0.5))} ms, slowest ${round(Math.max(...p95s))} ms`,
    baseline,
    target: `95% within ${aimMs} ms at p95, and all within ${seconds(slowestMs)}`,
    met: within.length >= leastShare * p95s.length && Math.max(...p95s) <= slowestMs,
  };
}

export const measureCalls: Part = async ({ full, tenth, paths, quick }) => {
  const atTenth = new Map((await listCalls(tenth, paths)).map((call) => [nameOf(call), call]));
  const calls = await listCalls(full, paths);
  const timeCall = callTimer(
    quick ? budgetsMs.quickCalls : budgetsMs.calls,
    calls.length * 2,
    quick,
  );
  const rows = [];
  for (const call of calls) {
    const small = await timeCall(atTenth.get(nameOf(call)));
    const large = await timeCall(call);
    if (!small || !large) continue;
    const failure = large.failure ?? small.failure ?? '';
    const ratio = failure ? Infinity : large.p50 / small.p50;
    rows.push({
      Call: nameOf(call),
      'Tenth p50': round(small.p50),
      'Tenth p95': round(small.p95),
      'Full p50': round(large.p50),
      'Full p95': round(large.p95),
      'Full, first': round(large.first),
      'Full, samples': large.samples,
      Ratio: round(ratio),
      Scales: ratio <= (linearPaths.has(call.path) ? 10 : 2) ? 'yes' : 'no',
      Failure: failure,
    });
  }
  const unsent = calls.filter(({ send }) => !send).map(({ path }) => path);
  const gaps = unsent.length > 0 ? `; no record to ask for at ${unsent.join(', ')}` : '';

  const scaling = rows.filter((row) => row.Scales === 'yes');
  const ratios = rows.map((row) => row.Ratio);
  const smallWithin = rows.filter((row) => row['Tenth p95'] <= aimMs);
  return [
    {
      work: 'Every list, detail, search, map and dashboard call',
      result: `${share(scaling, rows)} within; median ${percentile(ratios, 0.5)} ×${failures(rows)}${gaps}`,
      baseline: 'each at a tenth of the size',
      target: '95% at most 2 × slower at p50; maps 10 ×',
      met: scaling.length >= leastShare * rows.length,
      details: rows.toSorted((a, b) => b['Full p95'] - a['Full p95']),
    },
    withinAim(
      'The same calls’ times',
      `${share(smallWithin, rows)} within at a tenth`,
      rows.map((row) => row['Full p95']),
    ),
  ];
};

/** Each call as its screen first makes it, with the feed quiet and then at its peak. */
export const callsUnder =
  (peakLoad: PeakLoad): Part =>
  async ({ full, paths, quick }) => {
    const calls = await listCalls(full, paths, { withVariants: false });
    const timeQuiet = callTimer(budgetsMs.quiet, calls.length, quick);
    const quiet = [];
    for (const call of calls) quiet.push({ call, timing: await timeQuiet(call) });

    const load = await peakLoad(full);
    const timeBusy = callTimer(budgetsMs.busy, calls.length, quick);
    const rows = [];
    let refusal = '';
    try {
      for (const { call, timing } of quiet) {
        const busy = await timeBusy(call);
        if (!timing || !busy) continue;
        rows.push({
          Call: nameOf(call),
          'Quiet p95': round(timing.p95),
          'Busy p50': round(busy.p50),
          'Busy p95': round(busy.p95),
          'Busy, samples': busy.samples,
          Failure: busy.failure ?? timing.failure ?? '',
        });
      }
    } finally {
      // A load that broke off spoils the figure, but its times are still worth seeing.
      await load[Symbol.asyncDispose]().then(undefined, (error: unknown) => {
        refusal = `; the load broke off: ${causeOf(error)}`;
      });
    }
    const quietWithin = rows.filter((row) => row['Quiet p95'] <= aimMs);
    const figure = withinAim(
      'Each screen’s first calls, under peak feed load',
      `${share(quietWithin, rows)} within with the feed quiet`,
      rows.map((row) => row['Busy p95']),
    );
    return [
      {
        ...figure,
        result: figure.result + failures(rows) + refusal,
        met: figure.met && !refusal,
        details: rows.toSorted((a, b) => b['Busy p95'] - a['Busy p95']),
      },
    ];
  };
