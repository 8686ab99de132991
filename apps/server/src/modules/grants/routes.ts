import * as awards from '@evcs/contract/grant-awards';
import * as claims from '@evcs/contract/grant-claims';
import * as programmes from '@evcs/contract/grant-programmes';
import { audited, noteSeen } from '../../platform/audit.ts';
import { inSnapshot, transact } from '../../platform/db/transact.ts';
import { download, downloadBook } from '../../platform/export/download.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import {
  type ApiRoute,
  command,
  editRoute,
  revealRoute,
  route,
} from '../../transports/http/route.ts';
import { tableImportRoutes } from '../imports/index.ts';
import { awardListing, awardOrderListing, readAward } from './awards.ts';
import { lockClaim, saveLines } from './claim-steps.ts';
import {
  deletePayee,
  fillInStation,
  readAccountNumber,
  requireFillable,
  requireMetered,
  storePayee,
  submit,
} from './fill-claim.ts';
import { decideClaim, decideOnPile, strike } from './review-claim.ts';
import { claimListing, readClaim, sumClaims } from './claims.ts';
import { askToCompute, awaitAwards } from './compute.ts';
import { paymentsTable, readingsTable } from './files.ts';
import { payAll, payOne, recover, recoveryListing, storePayments } from './payments.ts';
import {
  lockProgramme,
  programmeListing,
  readProgramme,
  requireProgramme,
  stillComputing,
} from './programmes.ts';
import { awardSheet, claimSheet, orderSheet, programmeSheet, recoverySheet } from './sheets.ts';
import {
  AmountsChanged,
  approve,
  computeAgain,
  draftProgramme,
  editProgramme,
  open,
  publicise,
  removeDraft,
} from './steps.ts';
import { readPublicList, readSummary } from './summary.ts';
import { paymentListOf, workbookOf } from './workbook.ts';

const approval = command(programmes.approveProgramme, (call) => approve(call.tx, call, call.input));

const approvalRoute: ApiRoute = {
  ...approval,
  answer: (context) =>
    approval.answer(context).catch(async (error: unknown) => {
      if (error instanceof AmountsChanged)
        await transact(context.db, (tx) => askToCompute(tx, context.jobs, error.programmeId));
      throw error;
    }),
};

const programmeRoutes = [
  ...listRoutes(programmes.listProgrammes, {
    listing: (call) => programmeListing(call.db, call, call.input),
    sheet: programmeSheet,
  }),
  route(programmes.getProgramme, (call) => readProgramme(call.db, call, call.input.id)),
  command(programmes.createProgramme, (call) => draftProgramme(call.tx, call, call.input)),
  editRoute(programmes.updateProgramme, {
    save: (call) => editProgramme(call.tx, call, call.input),
    read: (call) => readProgramme(call.db, call, call.input.id),
  }),
  command(programmes.removeProgramme, (call) => removeDraft(call.tx, call, call.input.id)),
  command(programmes.computeProgramme, (call) => computeAgain(call.tx, call, call.input.id)),
  command(programmes.openProgramme, (call) => open(call.tx, call, call.input)),
  command(programmes.publiciseProgramme, (call) => publicise(call.tx, call, call.input)),
  approvalRoute,
  route(programmes.getGrantSummary, (call) =>
    inSnapshot(call.db, (db) => readSummary(db, call, call.input.id)),
  ),
  route(programmes.getGrantList, (call) => readPublicList(call.db, call, call.input.id)),
  route(programmes.getGrantWorkbook, async (call) =>
    downloadBook(await workbookOf(call.db, call, call.input.id)),
  ),
  // This is no `revealRoute`, because the file is read after the transaction has ended.
  route(programmes.getPaymentList, async (call) => {
    const {
      actor,
      input: { id, format },
    } = call;
    const table = await paymentListOf(call, id);
    await audited(
      call,
      { actor, action: programmes.getPaymentList.action, subject: id },
      async (tx) => noteSeen(tx, 'grant_programmes', (await requireProgramme(tx, call, id)).name),
    );
    return download(table, format, call.now());
  }),
];

const awardRoutes = [
  ...listRoutes(awards.listEstimate, {
    async prepare(call, purpose) {
      if (!(await awaitAwards(call.db, call, call.input.id)) && purpose === 'export')
        throw stillComputing();
    },
    listing: (call) => awardListing(call.db, call, { ...call.input, programme: call.input.id }),
    async extras(call) {
      const { computedAt, progress } = await requireProgramme(call.db, call, call.input.id);
      return { progress: computedAt ? null : progress };
    },
    sheet: awardSheet,
  }),
  ...listRoutes(awards.listAwards, {
    listing: (call) => awardListing(call.db, call, call.input),
    sheet: awardSheet,
  }),
  route(awards.getAward, (call) => inSnapshot(call.db, (db) => readAward(db, call, call.input.id))),
  ...listRoutes(awards.listAwardOrders, {
    listing: (call) => awardOrderListing(call.db, call, call.input),
    sheet: orderSheet,
  }),
  command(awards.claimAward, (call) => fillInStation(call.tx, call, call.input)),
  command(awards.strikeAward, (call) => strike(call.tx, call, call.input)),
  command(awards.decidePile, (call) => decideOnPile(call.tx, call, call.input)),
  command(awards.payAward, (call) => payOne(call.tx, call, call.input)),
  ...tableImportRoutes(awards.paymentsImport, paymentsTable, async (tx, call, payments) =>
    storePayments(tx, call, await lockProgramme(tx, call, call.input.programme), payments),
  ),
  ...listRoutes(awards.listRecoveries, {
    listing: (call) => recoveryListing(call.db, call, call.input),
    sheet: recoverySheet,
  }),
  command(awards.recordRecovery, (call) => recover(call.tx, call, call.input)),
];

const claimRoutes = [
  ...listRoutes(claims.listClaims, {
    listing: (call) => claimListing(call.db, call, call.input),
    extras: async (call) => ({ totals: await sumClaims(call.db, call, call.input) }),
    sheet: claimSheet,
  }),
  route(claims.getClaim, (call) => inSnapshot(call.db, (db) => readClaim(db, call, call.input.id))),
  command(claims.savePayee, (call) => storePayee(call.tx, call, call.input)),
  command(claims.removePayee, (call) => deletePayee(call.tx, call, call.input)),
  revealRoute(claims.revealPayee, (call) => readAccountNumber(call.tx, call, call.input)),
  ...tableImportRoutes(claims.readingsImport, readingsTable, async (tx, call, lines) => {
    const locked = await lockClaim(tx, call, call.input.claim);
    requireFillable(locked, call.now());
    requireMetered(locked, 'claim');
    await saveLines(tx, call, locked, lines);
  }),
  command(claims.submitClaim, (call) => submit(call.tx, call, call.input)),
  command(claims.reviewClaim, (call) => decideClaim(call.tx, call, 'reviewed', call.input)),
  command(claims.returnClaim, (call) => decideClaim(call.tx, call, 'returned', call.input)),
  command(claims.rejectClaim, (call) => decideClaim(call.tx, call, 'rejected', call.input)),
  command(claims.payClaim, (call) => payAll(call.tx, call, call.input)),
];

export const grantRoutes = [...programmeRoutes, ...awardRoutes, ...claimRoutes];
