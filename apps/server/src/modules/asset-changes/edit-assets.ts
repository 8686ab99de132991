import type * as changes from '@evcs/contract/asset-changes';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { linkMode } from '@evcs/domain/enums';
import type { AssetKind } from '@evcs/domain/register';
import type { Scope } from '@evcs/domain/scope';
import type { Db, Tx } from '../../platform/db/db.ts';
import { badField, conflict, requireVersion } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { type FoundAsset, idOfCode, type StationDraft } from '../assets/index.ts';
import { lockOperator, operatorInScope, requireOperatorInScope } from '../operators/index.ts';
import { lockAsset } from './lock-asset.ts';
import { saveStationsIn } from './save-stations.ts';
import { checkArea, connectorDraft, pileDraft, stationDraft } from './typed-drafts.ts';

interface Editor extends Pick<Services, 'province' | 'now'> {
  tx: Tx;
  viewer: Viewer;
}

type Edit<Name extends `${'add' | 'edit'}${'Station' | 'Pile' | 'Connector'}`> = Editor & {
  input: ParsedInputOf<(typeof changes)[Name]>;
};

export const findFileOperators = (db: Db, scope: Scope) =>
  db
    .selectFrom('operators')
    .select(['id as operatorId', 'name'])
    .where('linkMode', '=', linkMode.code.file)
    .where(operatorInScope(scope))
    .orderBy('id')
    .execute();

async function requireFileOperator({ tx, viewer }: Editor, operatorId: string): Promise<void> {
  const operator = await requireOperatorInScope(tx, viewer.scope, operatorId);
  if (operator.linkMode === linkMode.code.file) return;
  throw conflict({
    zh: '该运营商通过接口对接，其充电设施以接口数据为准，不能手工修改',
    en: "This operator's assets come from its feed, and cannot be changed by hand",
  });
}

async function lockEditable(editor: Editor, kind: AssetKind, id: string): Promise<FoundAsset> {
  const asset = await lockAsset(editor.tx, editor.viewer.scope, kind, id);
  await requireFileOperator(editor, asset.operatorId);
  if (!asset.removedOn) return asset;
  throw conflict({
    zh: '该设施已删除，须先恢复',
    en: 'It is removed, and must be restored first',
  });
}

/**
 * A form sends back the in-service date that it showed. Storing that as a stated date would stop the date
 * from following the first order.
 */
const withoutShownDate = <Fields extends { inServiceOn?: string | null }>(
  fields: Fields,
  asset: FoundAsset,
): Fields =>
  fields.inServiceOn === asset.inServiceOn ? { ...fields, inServiceOn: undefined } : fields;

async function save(editor: Editor, operatorId: string, draft: StationDraft) {
  const [outcome] = await saveStationsIn(editor.tx, editor, {
    operatorId,
    stations: [draft],
    source: 'manual',
  });
  return { dateWaits: outcome?.warnings.some(({ kind }) => kind === 'dateWaits') ?? false };
}

const idFields = { stations: 'stationId', piles: 'pileId', connectors: 'connectorId' };

async function create(
  editor: Editor,
  kind: AssetKind,
  operatorId: string,
  code: string,
  draft: StationDraft,
) {
  if (await idOfCode(editor.tx, kind, operatorId, code)) {
    const taken = {
      zh: '该运营商已使用此编码（含已删除的设施）',
      en: 'The operator already uses this id, perhaps for a removed asset',
    };
    throw badField(idFields[kind], taken, codes.conflict);
  }
  await save(editor, operatorId, draft);
  return { id: String(await idOfCode(editor.tx, kind, operatorId, code)), dateWaits: false };
}

export async function createStation(edit: Edit<'addStation'>) {
  const { operatorId, stationId, areaCode } = edit.input;
  await requireFileOperator(edit, operatorId);
  checkArea(edit.province, edit.viewer.scope, areaCode);
  await lockOperator(edit.tx, operatorId);
  return create(edit, 'stations', operatorId, stationId, stationDraft(stationId, edit.input));
}

export async function changeStation(edit: Edit<'editStation'>) {
  const { id, areaCode } = edit.input;
  const station = await lockEditable(edit, 'stations', id);
  requireVersion(station, edit.input);
  checkArea(edit.province, edit.viewer.scope, areaCode);
  const draft = stationDraft(station.code, withoutShownDate(edit.input, station));
  return {
    id,
    ...(await save(edit, station.operatorId, draft)),
  };
}

export async function createPile(edit: Edit<'addPile'>) {
  const { operatorId, code } = await lockEditable(edit, 'stations', edit.input.station);
  const pile = pileDraft(edit.input.pileId, edit.input);
  return create(edit, 'piles', operatorId, pile.code, { code, piles: [pile] });
}

export async function changePile(edit: Edit<'editPile'>) {
  const pile = await lockEditable(edit, 'piles', edit.input.id);
  requireVersion(pile, edit.input);
  const piles = [pileDraft(pile.code, withoutShownDate(edit.input, pile))];
  const draft = { code: pile.stationCode, piles };
  return {
    id: edit.input.id,
    ...(await save(edit, pile.operatorId, draft)),
  };
}

export async function createConnector(edit: Edit<'addConnector'>) {
  const pile = await lockEditable(edit, 'piles', edit.input.pile);
  const connector = connectorDraft(edit.input.connectorId, edit.input);
  const piles = [{ code: pile.code, connectors: [connector] }];
  return create(edit, 'connectors', pile.operatorId, connector.code, {
    code: pile.stationCode,
    piles,
  });
}

export async function changeConnector(edit: Edit<'editConnector'>) {
  const connector = await lockEditable(edit, 'connectors', edit.input.id);
  requireVersion(connector, edit.input);
  const connectors = [connectorDraft(connector.code, withoutShownDate(edit.input, connector))];
  const piles = [{ code: connector.parentCode, connectors }];
  const draft = { code: connector.stationCode, piles };
  return {
    id: edit.input.id,
    ...(await save(edit, connector.operatorId, draft)),
  };
}
