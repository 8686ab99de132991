import { clamp } from '@mantine/hooks';
import { type PointerEvent, useEffect, useRef } from 'react';

/** Puts an element's corner at a point, or as near as keeps all of it inside the window. */
function place(element: HTMLElement, left: number, top: number) {
  element.style.translate = '';
  const home = element.getBoundingClientRect();
  const x = clamp(left, 0, window.innerWidth - home.width) - home.left;
  const y = clamp(top, 0, window.innerHeight - home.height) - home.top;
  element.style.translate = `${x}px ${y}px`;
}

/** The position lives on the element, so that it survives its tab being hidden. */
export function useDragging() {
  const ref = useRef<HTMLDivElement>(null);
  const grip = useRef<{ x: number; y: number }>(undefined);

  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const { left, top, width } = element.getBoundingClientRect();
      if (width > 0 && element.style.translate) place(element, left, top);
    });
    observer.observe(element);
    observer.observe(document.documentElement);
    return () => observer.disconnect();
  }, []);

  function onPointerDown({
    currentTarget,
    target,
    pointerId,
    clientX,
    clientY,
    isTrusted,
  }: PointerEvent) {
    if (!ref.current || (target instanceof Element && target.closest('button'))) return;
    const { left, top } = ref.current.getBoundingClientRect();
    grip.current = { x: clientX - left, y: clientY - top };
    // Only a real pointer can be captured.
    if (isTrusted) currentTarget.setPointerCapture(pointerId);
  }

  function onPointerMove({ clientX, clientY }: PointerEvent) {
    if (ref.current && grip.current)
      place(ref.current, clientX - grip.current.x, clientY - grip.current.y);
  }

  function release() {
    grip.current = undefined;
  }

  return {
    ref,
    handle: { onPointerDown, onPointerMove, onPointerUp: release, onPointerCancel: release },
  };
}
