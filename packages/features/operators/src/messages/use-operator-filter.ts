import { useAccess } from '@evcs/access';
import { filter } from '@evcs/ui';

/** For staff. An operator has only itself to choose. */
export function useOperatorFilter() {
  const { can } = useAccess();
  return filter
    .where()
    .filter(({ keys }) => can('operator:read') && keys.includes('operatorId'))
    .map((found) => ({ ...found, keys: ['operatorId' as const] }));
}
