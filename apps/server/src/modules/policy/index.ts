import { editCalendar, getCalendar, policySections } from '@evcs/contract/policy';
import { dayOf, periodKeysBetween } from '@evcs/domain/time';
import { command, editRoute, route } from '../../transports/http/route.ts';
import { defineModule } from '../define-module.ts';
import { readCalendar, saveDays } from './calendar.ts';
import { readPolicy, savePolicy } from './settings.ts';
import { policyTables } from './tables.ts';

const routes = [
  ...policySections.flatMap(({ section, get, save }) => [
    route(get, ({ db }) => readPolicy(db, section)),
    editRoute(save, {
      async save({ tx, input }) {
        await savePolicy(tx, section, input);
        return {};
      },
      read: ({ db }) => readPolicy(db, section),
    }),
  ]),
  route(getCalendar, async ({ db, language, input, now }) => {
    const year = input.year ?? dayOf(now()).slice(0, 4);
    const { kindOf, holidayOn, isChanged } = await readCalendar(db);
    return periodKeysBetween('day', `${year}-01-01`, `${year}-12-31`)
      .map((day) => ({
        day,
        kind: kindOf(day),
        name: holidayOn(day)?.[language] ?? null,
        isEdited: isChanged(day),
      }))
      .filter(({ kind, isEdited }) => kind !== 'ordinary' || isEdited);
  }),
  command(editCalendar, async ({ tx, input }) => {
    await saveDays(tx, input);
    return {};
  }),
];

/** The bounds and deadlines of supervision, and the calendar. */
export const policyModule = defineModule({ routes, tables: policyTables });

export { readCalendar } from './calendar.ts';
export { readPolicy } from './settings.ts';
