import { queryFor } from '@evcs/api-client';
import { getPasswordRules } from '@evcs/contract/second-factor';
import { useQuery } from '@tanstack/react-query';

/** What a new password must be like, in words. */
export const usePasswordRules = () => useQuery(queryFor(getPasswordRules, {})).data?.rules;
