import { createDepartment, type Department, updateDepartment } from '@evcs/contract/departments';
import { labels } from '@evcs/contract/labels';
import { field, FormDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { ScopeInput } from './scope-input.tsx';

interface DepartmentFormProps {
  departments: Department[];
  /** The department to edit. Without it, the form adds one under `parentId`. */
  department?: Department;
  parentId?: string;
  onClose: () => void;
}

export function DepartmentForm({
  departments,
  department,
  parentId,
  onClose,
}: DepartmentFormProps) {
  const { t } = useLingui();
  const parents = departments
    .filter(({ id }) => id !== department?.id)
    .map(({ id, fullName }) => ({ value: id, label: fullName }));
  const fields = [
    field.text('name', t`Department name`),
    field.select('parentId', t`Parent department`, parents, { placeholder: t`Top level` }),
    field.custom('scope', labels.scope, null, (props) => (
      <ScopeInput {...props} inheritLabel={t`Same as the parent`} />
    )),
  ];

  return department ? (
    <FormDialog
      endpoint={updateDepartment}
      title={t`Edit department`}
      fields={fields}
      values={department}
      success={t`The department was saved`}
      onClose={onClose}
    />
  ) : (
    <FormDialog
      endpoint={createDepartment}
      title={t`Add department`}
      fields={fields}
      values={{ parentId }}
      success={t`The department was added`}
      onClose={onClose}
    />
  );
}
