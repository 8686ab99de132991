import { linkMode, operatorType } from '@evcs/domain/enums';
import { useText } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { NativeSelect, TextInput } from '@mantine/core';
import classes from './register-form.module.css';
import type { RegisterFormState } from './use-register-form.ts';

export function CompanyFields({ form }: { form: RegisterFormState }) {
  const { t } = useLingui();
  const text = useText();
  const field = (name: string) => ({
    size: 'md',
    required: true,
    ...form.getInputProps(`company.${name}`),
  });
  const choices = ({ options }: typeof linkMode | typeof operatorType) =>
    options.map(({ value, label }) => ({ value: String(value), label: text(label) }));

  return (
    <fieldset className={classes.fields}>
      <legend>{t`Your company`}</legend>
      <TextInput label={t`Company name`} autoComplete="organization" {...field('name')} />
      <TextInput label={t`Unified social credit code`} {...field('creditCode')} />
      <TextInput
        label="OperatorID"
        placeholder={t`9-character organisation code`}
        {...field('operatorId')}
      />
      <NativeSelect
        label={t`Kind of company`}
        data={['', ...choices(operatorType)]}
        {...field('type')}
      />
      <NativeSelect
        label={t`How you will send data`}
        data={choices(linkMode)}
        {...field('linkMode')}
      />
      <TextInput
        label={t`Company contact`}
        placeholder={t`A name, and a phone or email`}
        {...field('contact')}
      />
    </fieldset>
  );
}
