import { useLingui } from '@lingui/react/macro';
import { TextInput, type TextInputProps } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import classes from './captcha-field.module.css';
import type { Captcha } from './use-captcha.ts';

export function CaptchaField({ captcha, error, ...props }: TextInputProps & { captcha: Captcha }) {
  const { t } = useLingui();
  const another = t`Show another picture`;
  return (
    <TextInput
      {...props}
      label={t`Captcha`}
      placeholder={t`5 digits`}
      name="captcha"
      autoComplete="off"
      inputMode="numeric"
      maxLength={16}
      value={captcha.typed}
      onChange={(event) => captcha.setTyped(event.currentTarget.value)}
      error={captcha.failure ?? error}
      inputContainer={(input) => (
        <div className={classes.row}>
          {input}
          <button
            type="button"
            className={classes.picture}
            title={another}
            aria-label={another}
            onClick={captcha.renew}
          >
            {captcha.image ? (
              <img src={captcha.image} alt="" />
            ) : (
              <IconRefresh size={18} aria-hidden />
            )}
          </button>
        </div>
      )}
    />
  );
}
