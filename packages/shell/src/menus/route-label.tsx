import type { RouteMeta } from '@evcs/domain/routes';
import { useText } from '@evcs/ui/language';
import { IconPoint } from '@tabler/icons-react';
import { createElement } from 'react';
import { type RouteNode, titleOf } from '../routing/route-tree.ts';
import { icons } from './icons.ts';
import classes from './route-label.module.css';

export function RouteIcon({ meta, size = 18 }: { meta: RouteMeta; size?: number }) {
  if (!meta.icon) return null;
  if (meta.isCustomSvg) {
    const maskImage = `url("icons/${encodeURIComponent(meta.icon)}.svg")`;
    return <span className={classes.customIcon} style={{ width: size, height: size, maskImage }} />;
  }
  const look = { size, stroke: 1.7, className: classes.icon, 'aria-hidden': true };
  return createElement(icons.get(meta.icon) ?? IconPoint, look);
}

/** A menu item's icon, title, badge and dot. */
export function RouteLabel({ route, fallbackIcon }: { route: RouteNode; fallbackIcon?: string }) {
  const text = useText();
  const { badge, dot } = route.meta;
  return (
    <span className={classes.label}>
      <RouteIcon meta={route.meta.icon ? route.meta : { icon: fallbackIcon }} />
      <span className={classes.title}>{text(titleOf(route))}</span>
      {badge && (
        <span className={classes.badge} data-mark>
          {badge}
        </span>
      )}
      {dot && <span className={classes.dot} data-mark />}
    </span>
  );
}
