import { call } from '@evcs/api-client';
import type { createCaptcha } from '@evcs/contract/session';
import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';

/**
 * Holds a captcha and its typed answer. The server checks each captcha only once, so call `renew`
 * after each use.
 */
export function useCaptcha(enabled: boolean) {
  const [typed, setTyped] = useState('');
  const { data, error, refetch } = useQuery({
    queryKey: ['/captcha', useId()],
    queryFn: () => call<typeof createCaptcha>({ method: 'POST', path: '/captcha' }, {}),
    enabled,
    staleTime: Infinity,
    gcTime: 0,
  });
  return {
    image: data?.image,
    failure: error?.message,
    typed,
    setTyped,
    answer: enabled ? { captchaId: data?.captchaId, captcha: typed } : {},
    renew: () => {
      setTyped('');
      void refetch();
    },
  };
}

export type Captcha = ReturnType<typeof useCaptcha>;
