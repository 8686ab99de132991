import { useLingui } from '@lingui/react/macro';
import { OperatorForm } from './operator-form.tsx';

export function OperatorNew() {
  const { t } = useLingui();
  return <OperatorForm title={t`Add operator`} />;
}
