import {
  createScheme,
  listSchemes,
  removeScheme,
  updateScheme,
} from '@evcs/contract/assessment-schemes';
import * as calls from '@evcs/contract/assessments';
import { inSnapshot } from '../../platform/db/transact.ts';
import { downloadBook } from '../../platform/export/download.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, editRoute, route } from '../../transports/http/route.ts';
import { tableImportRoutes } from '../imports/index.ts';
import { appeal, appealListing, decideAppeal, readAppealsOfScore } from './appeals.ts';
import { assessmentListing, readAssessment } from './assessments.ts';
import { deleteMark, markListing, marksTable, storeMarks, typeMark } from './marks.ts';
import {
  readOperatorScores,
  readPublicList,
  readRemedies,
  readStationGrades,
  readSummary,
} from './rankings.ts';
import {
  addScheme,
  changeScheme,
  deleteScheme,
  presentScheme,
  requireScheme,
  usableSchemes,
} from './schemes.ts';
import { readScore, scoreListing, scoresInTime } from './scores.ts';
import { appealSheet, assessmentSheet, historySheet, markSheet, scoreSheet } from './sheets.ts';
import { computeAgain, finalise, publish, removeTrial, setStarsFrom, startTrial } from './steps.ts';
import { workbookOf } from './workbook.ts';

export const assessmentRoutes = [
  route(listSchemes, async (call) =>
    (await usableSchemes(call.db, call)).map((scheme) => presentScheme(scheme, call)),
  ),
  command(createScheme, (call) => addScheme(call.tx, call, call.input)),
  editRoute(updateScheme, {
    save: (call) => changeScheme(call.tx, call, call.input),
    read: async (call) => presentScheme(await requireScheme(call.db, call, call.input.id), call),
  }),
  command(removeScheme, (call) => deleteScheme(call.tx, call, call.input.id)),

  ...listRoutes(calls.listMarks, {
    listing: ({ db, viewer, input }) => markListing(db, viewer, input),
    sheet: markSheet,
  }),
  command(calls.saveMark, (call) => typeMark(call.tx, call, call.input)),
  command(calls.removeMark, ({ tx, viewer, input }) => deleteMark(tx, viewer, input.id)),
  ...tableImportRoutes(calls.marksImport, marksTable, (tx, call, marks) =>
    storeMarks(tx, call, call.input.period, marks),
  ),

  ...listRoutes(calls.listAssessments, {
    listing: (call) => assessmentListing(call.db, call, call.input),
    sheet: assessmentSheet,
  }),
  route(calls.getAssessment, (call) => readAssessment(call.db, call, call.input.id)),
  command(calls.createAssessment, (call) => startTrial(call.tx, call, call.input)),
  command(calls.computeAssessment, (call) => computeAgain(call.tx, call, call.input.id)),
  command(calls.removeAssessment, (call) => removeTrial(call.tx, call, call.input.id)),
  command(calls.publishAssessment, (call) => publish(call.tx, call, call.input)),
  command(calls.finaliseAssessment, (call) => finalise(call.tx, call, call.input)),
  command(calls.setStars, (call) => setStarsFrom(call.tx, call, call.input.id)),

  route(calls.getAssessmentSummary, (call) => readSummary(call.db, call, call.input)),
  route(calls.getRemedies, (call) => readRemedies(call.db, call, call.input)),
  route(calls.getPublicList, (call) => readPublicList(call.db, call, call.input)),
  route(calls.getAssessmentWorkbook, async (call) =>
    downloadBook(await workbookOf(call.db, call, call.input.id)),
  ),
  route(calls.listOperatorScores, (call) =>
    readOperatorScores(call.db, call, call.input.operatorId),
  ),
  route(calls.getStationGrades, (call) => readStationGrades(call.db, call)),
  ...listRoutes(calls.listAssessedStations, {
    listing: (call) => scoreListing(call.db, call, call.input),
    sheet: scoreSheet,
  }),
  ...listRoutes(calls.listScores, {
    listing: (call) => scoresInTime(call.db, call, call.input),
    sheet: historySheet,
  }),
  route(calls.getScore, (call) =>
    inSnapshot(call.db, async (db) => {
      const score = await readScore(db, call, call.input.id);
      return {
        ...score,
        appeals: await readAppealsOfScore(db, call, score.assessment.id, score.station.id),
      };
    }),
  ),

  command(calls.fileAppeal, (call) => appeal(call.tx, call, call.input)),
  ...listRoutes(calls.listAppeals, {
    listing: (call) => appealListing(call.db, call, call.input),
    sheet: appealSheet,
  }),
  command(calls.upholdAppeal, (call) => decideAppeal(call.tx, call, call.input)),
  command(calls.rejectAppeal, async (call) => {
    await decideAppeal(call.tx, call, call.input);
    return {};
  }),
];
