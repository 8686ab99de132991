import { useInterval } from '@mantine/hooks';
import { useQueryClient } from '@tanstack/react-query';

/** Asks again every few seconds while the tab is shown, since runs begin and end by themselves. */
export function useReloading({ path }: { path: string }, seconds: number): void {
  const client = useQueryClient();
  const reload = () =>
    void client.invalidateQueries({ queryKey: [path] }, { cancelRefetch: false });
  useInterval(reload, seconds * 1000, { autoInvoke: true });
}
