import { listOperatorOptions } from '@evcs/contract/operators';
import { findOperatorOptions } from '../../../modules/operators/queries.ts';
import { route } from '../route.ts';

export const operatorRoutes = [
  route(listOperatorOptions, ({ db, viewer }) => findOperatorOptions(db, viewer.scope)),
];
