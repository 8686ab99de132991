import { fieldErrorsOf } from '@evcs/contract/issues';
import { register } from '@evcs/contract/registration';
import { linkMode } from '@evcs/domain/enums';
import { useText } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { useForm } from '@mantine/form';

const blank = {
  username: '',
  displayName: '',
  password: '',
  passwordAgain: '',
  phone: '',
  phoneCode: '',
  note: '',
  company: {
    operatorId: '',
    name: '',
    type: '',
    creditCode: '',
    linkMode: String(linkMode.code.feed),
    contact: '',
  },
};

export function useRegisterForm(withCompany: boolean) {
  const { t } = useLingui();
  const text = useText();
  const inputOf = ({ company, passwordAgain: _again, ...person }: typeof blank) => ({
    ...person,
    company: withCompany
      ? { ...company, type: Number(company.type), linkMode: Number(company.linkMode) }
      : undefined,
  });

  return useForm({
    initialValues: blank,
    transformValues: inputOf,
    validate(values) {
      const { error } = register.input.safeParse(inputOf(values));
      const causes = Object.entries(error ? fieldErrorsOf(error, values) : {});
      return {
        ...Object.fromEntries(causes.map(([field, cause]) => [field, text(cause)])),
        ...(!values.phone.trim() && { phone: t`Enter the phone number` }),
        ...(!values.phoneCode.trim() && { phoneCode: t`Enter the phone verification code` }),
        ...(values.password !== values.passwordAgain && {
          passwordAgain: t`This is not the same password`,
        }),
      };
    },
  });
}

export type RegisterFormState = ReturnType<typeof useRegisterForm>;
