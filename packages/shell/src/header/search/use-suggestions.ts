import { queryFor } from '@evcs/api-client';
import type { search } from '@evcs/contract/search';
import { useLanguage } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useConsole } from '../../console-store.ts';
import { useSession } from '../../session/session-store.ts';
import { useTabs } from '../../tabs/tabs-store.ts';
import { hitList } from '../response-schemas.ts';
import { canCallServer } from '../can-call-server.ts';
import { hitSuggestions, mentions, menuSuggestions } from './suggestions.ts';

/** Suggests menu entries first and then the server's hits. With no text, it lists the whole menu. */
export function useSuggestions(text: string) {
  const { t } = useLingui();
  const language = useLanguage();
  const tree = useSession(({ session }) => session?.tree) ?? [];
  const tabs = useTabs((state) => state.tabs);
  const extensions = useConsole(({ config }) => config.extensions);

  // With `extensions` off the server takes no search text, and the browser filters all its
  // candidates.
  const input = extensions ? { q: text } : {};
  const { data, isLoading, error } = useQuery({
    ...queryFor<typeof search>({ method: 'GET', path: '/search/getList' }, input),
    enabled: text !== '' && canCallServer(),
  });
  const hits = hitList
    .parse(data)
    .items.filter(({ value }) => extensions || (text && mentions(value, text)));

  const suggestions = [
    ...menuSuggestions(tree, tabs, text, language).map((entry) => ({ ...entry, group: t`Pages` })),
    ...hitSuggestions(tree, hits).map((hit) => ({ ...hit, group: hit.group ?? t`Links` })),
  ];
  return { suggestions, isLoading, error };
}
