import type { PermissionNode } from '@evcs/contract/roles';
import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './roles.module.css';

interface PermissionTreeProps {
  nodes: PermissionNode[];
  granted: readonly string[];
  /** Without this handler, the tree is read-only. */
  onChange?: (granted: string[]) => void;
}

const flatten = (node: PermissionNode): PermissionNode[] => [
  node,
  ...node.children.flatMap(flatten),
];

/** A directory stands for all that is in it. A screen or a button stands for itself. */
const targetsOf = (node: PermissionNode) =>
  node.type === 'M' ? flatten(node).filter(({ type }) => type !== 'M') : [node];

/** Ticking a button also grants its screen. */
function tick(node: PermissionNode, granted: readonly string[]): string[] {
  const added = targetsOf(node)
    .filter(({ grantable }) => grantable)
    .flatMap(({ needs }) => needs);
  return [...new Set([...granted, ...added])];
}

/** Clearing a screen also clears its buttons, and those of the screens that share its permission. */
function clear(node: PermissionNode, granted: readonly string[], tree: PermissionNode[]): string[] {
  const removed = new Set(flatten(node).map(({ needs }) => needs.at(-1)));
  const left = tree
    .flatMap(flatten)
    .filter(({ needs }) => !needs.some((name) => removed.has(name)));
  return granted.filter((name) => left.some(({ needs }) => needs.includes(name)));
}

export function PermissionTree({ nodes, granted, onChange }: PermissionTreeProps) {
  const isGranted = ({ type, needs }: PermissionNode) =>
    (type === 'F' ? needs.slice(-1) : needs).every((name) => granted.includes(name));

  function box(node: PermissionNode) {
    const targets = targetsOf(node);
    const checked = targets.every(isGranted);
    const open = targets.filter(({ grantable, needs }) => grantable && needs.length > 0);
    return (
      <Checkbox
        key={node.id}
        label={node.title}
        checked={checked}
        indeterminate={!checked && targets.some(isGranted)}
        disabled={!onChange || open.length === 0}
        onChange={() =>
          onChange?.(open.every(isGranted) ? clear(node, granted, nodes) : tick(node, granted))
        }
      />
    );
  }

  const branch = (node: PermissionNode): ReactNode =>
    node.type === 'M' ? (
      <fieldset key={node.id} className={classes.directory} aria-label={node.title}>
        <div className={classes.heading}>{box(node)}</div>
        {node.children.map(branch)}
      </fieldset>
    ) : (
      <div key={node.id} className={classes.screen}>
        {box(node)}
        <div className={classes.buttons}>{flatten(node).slice(1).map(box)}</div>
      </div>
    );

  return nodes.map(branch);
}
