import { useRouter } from '@tanstack/react-router';
import { useLayoutEffect, useRef } from 'react';

/** Without a fixed header the window itself scrolls, so each tab restores its own scroll position. */
export function useOwnWindowScroll() {
  const top = useRef(0);
  // A story has no router.
  const router: ReturnType<typeof useRouter> | undefined = useRouter({ warn: false });

  useLayoutEffect(() => {
    const remember = () => (top.current = window.scrollY);
    const restore = () => window.scrollTo(0, top.current);
    restore();
    window.addEventListener('scroll', remember);
    // The router scrolls to the top after each change of address.
    const unsubscribe = router?.subscribe('onRendered', restore);
    return () => {
      window.removeEventListener('scroll', remember);
      unsubscribe?.();
    };
  }, [router]);
}
