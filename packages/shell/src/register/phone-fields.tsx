import { ApiError, call } from '@evcs/api-client';
import { sendRegistrationCode } from '@evcs/contract/registration';
import { useLingui } from '@lingui/react/macro';
import { Button, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { CaptchaField } from '../sign-in/captcha/captcha-field.tsx';
import { useCaptcha } from '../sign-in/captcha/use-captcha.ts';
import { useEntrance } from '../sign-in/use-entrance.ts';
import classes from './register-form.module.css';
import type { RegisterFormState } from './use-register-form.ts';

function useCountdown() {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setSeconds(Math.max(0, seconds - 1)), 1000);
    return () => clearTimeout(timer);
  }, [seconds]);
  return [seconds, setSeconds] as const;
}

export function PhoneFields({ form }: { form: RegisterFormState }) {
  const { t } = useLingui();
  const captcha = useCaptcha(true);
  const [seconds, startCountdown] = useCountdown();
  const sentNote =
    useEntrance().data?.registration === 'log'
      ? t`The demo sends no SMS: the code is in the server's log.`
      : t`The code was sent, and is valid for 10 minutes.`;

  const sending = useMutation({
    mutationFn: () => call(sendRegistrationCode, { phone: form.values.phone, ...captcha.answer }),
    onSuccess: ({ resendAfterSeconds }) => startCountdown(resendAfterSeconds),
    onError(error) {
      const isCaptcha = error instanceof ApiError && error.fields.captcha;
      form.setFieldError(isCaptcha ? 'captcha' : 'phoneCode', error.message);
    },
    onSettled: captcha.renew,
  });

  function send() {
    form.clearFieldError('captcha');
    form.clearFieldError('phoneCode');
    if (form.validateField('phone').hasError) return;
    if (captcha.typed.trim()) sending.mutate();
    else form.setFieldError('captcha', t`Enter the digits in the picture first`);
  }

  return (
    <>
      <TextInput
        size="md"
        required
        type="tel"
        label={t`Your mobile phone`}
        autoComplete="tel-national"
        {...form.getInputProps('phone')}
      />
      <CaptchaField size="md" captcha={captcha} error={form.errors.captcha} />
      <TextInput
        size="md"
        required
        className={classes.whole}
        label={t`SMS code`}
        inputMode="numeric"
        autoComplete="one-time-code"
        description={sending.isSuccess && sentNote}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        rightSectionWidth={132}
        rightSectionPointerEvents="all"
        rightSection={
          <Button
            variant="light"
            w={124}
            px={0}
            h={34}
            disabled={seconds > 0}
            loading={sending.isPending}
            onClick={send}
          >
            {seconds > 0 ? t`Again in ${seconds} s` : t`Send code`}
          </Button>
        }
        {...form.getInputProps('phoneCode')}
      />
    </>
  );
}
