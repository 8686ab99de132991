import type { TablePolicy } from '../platform/db/table-policy.ts';
import type { Worker } from '../platform/jobs/job-kind.ts';
import type { AttachmentHolder, Check, SearchKind, Upgrade } from '../platform/registry.ts';
import type { ApiRoute } from '../transports/http/route.ts';

/** Everything that a subject adds to the server. */
interface Module {
  routes: readonly ApiRoute[];
  /** The tables that it alone writes. */
  tables?: Record<string, TablePolicy>;
  jobs?: readonly Worker[];
  /** Its part of `evcs check`. */
  checks?: readonly Check[];
  /** The records that the header's search finds. */
  search?: readonly SearchKind[];
  attachmentHolders?: readonly AttachmentHolder[];
  upgrades?: Record<string, Upgrade>;
}

export const defineModule = (module: Module): Module => module;
