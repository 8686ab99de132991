import { installation } from './0001-installation.ts';
import { operators } from './0002-operators.ts';
import { identity } from './0003-identity.ts';
import { assets } from './0004-assets.ts';
import { orders } from './0005-orders.ts';
import { usage } from './0006-usage.ts';
import { audit } from './0007-audit.ts';
import { signIn } from './0008-sign-in.ts';
import { notices } from './0009-notices.ts';
import { files } from './0010-files.ts';
import { menus } from './0011-menus.ts';
import { feed } from './0012-feed.ts';
import { pulls } from './0013-pulls.ts';
import { states } from './0014-states.ts';
import { members } from './0015-members.ts';
import { ledger } from './0016-ledger.ts';
import { subsidies } from './0017-subsidies.ts';
import { reports } from './0018-reports.ts';
import { vehicles } from './0019-vehicles.ts';
import { alarms } from './0020-alarms.ts';
import { tasks } from './0021-tasks.ts';
import { imports } from './0022-imports.ts';
import { sums } from './0023-sums.ts';
import { versions } from './0024-versions.ts';
import { money } from './0025-money.ts';
import { causes } from './0026-causes.ts';
import { declaredSecrets } from './0027-declared-secrets.ts';
import { register } from './0028-register.ts';
import { renamedKeys } from './0029-renamed-keys.ts';
import { fileOrders } from './0030-file-orders.ts';
import { importAnswers } from './0031-import-answers.ts';
import { feedFaults } from './0032-feed-faults.ts';
import { bands } from './0033-bands.ts';
import { owners } from './0034-owners.ts';
import { powerAndAlarms } from './0035-power-and-alarms.ts';
import { figures } from './0036-figures.ts';
import { supervision } from './0037-supervision.ts';
import { rectifications } from './0038-rectifications.ts';
import { dataAudit } from './0039-data-audit.ts';
import { assessments } from './0040-assessments.ts';
import { grants } from './0041-grants.ts';
import { targets } from './0042-targets.ts';
import { security } from './0043-security.ts';

/** Applied in this order, forward only. A released one is never edited: add another. */
export const migrations: Record<string, string> = {
  '0001-installation': installation,
  '0002-operators': operators,
  '0003-identity': identity,
  '0004-assets': assets,
  '0005-orders': orders,
  '0006-usage': usage,
  '0007-audit': audit,
  '0008-sign-in': signIn,
  '0009-notices': notices,
  '0010-files': files,
  '0011-menus': menus,
  '0012-feed': feed,
  '0013-pulls': pulls,
  '0014-states': states,
  '0015-members': members,
  '0016-ledger': ledger,
  '0017-subsidies': subsidies,
  '0018-reports': reports,
  '0019-vehicles': vehicles,
  '0020-alarms': alarms,
  '0021-tasks': tasks,
  '0022-imports': imports,
  '0023-sums': sums,
  '0024-versions': versions,
  '0025-money': money,
  '0026-causes': causes,
  '0027-declared-secrets': declaredSecrets,
  '0028-register': register,
  '0029-renamed-keys': renamedKeys,
  '0030-file-orders': fileOrders,
  '0031-import-answers': importAnswers,
  '0032-feed-faults': feedFaults,
  '0033-bands': bands,
  '0034-owners': owners,
  '0035-power-and-alarms': powerAndAlarms,
  '0036-figures': figures,
  '0037-supervision': supervision,
  '0038-rectifications': rectifications,
  '0039-data-audit': dataAudit,
  '0040-assessments': assessments,
  '0041-grants': grants,
  '0042-targets': targets,
  '0043-security': security,
};
