import type { PermissionNode } from '@evcs/contract/roles';
import { Checkbox } from '@mantine/core';
import classes from './roles.module.css';

interface PermissionTreeProps {
  nodes: PermissionNode[];
  granted: readonly string[];
  /** Without it, the tree can only be read. */
  onChange?: (granted: string[]) => void;
}

const flatten = (node: PermissionNode): PermissionNode[] => [
  node,
  ...node.children.flatMap(flatten),
];

/** A directory stands for all that is in it. A screen or a button stands for itself. */
const targetsOf = (node: PermissionNode) =>
  node.type === 'M' ? flatten(node).filter(({ type }) => type !== 'M') : [node];

/** Ticking a button brings its screen, and clearing a screen takes its buttons. */
function toggle(node: PermissionNode, granted: readonly string[], isOn: boolean): string[] {
  if (isOn) {
    const added = targetsOf(node)
      .filter(({ grantable }) => grantable)
      .flatMap(({ needs }) => needs);
    return [...new Set([...granted, ...added])];
  }
  const removed = new Set(flatten(node).map(({ needs }) => needs.at(-1)));
  return granted.filter((name) => !removed.has(name));
}

export function PermissionTree(props: PermissionTreeProps) {
  const { nodes, granted, onChange } = props;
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
        onChange={() => onChange?.(toggle(node, granted, !open.every(isGranted)))}
      />
    );
  }

  return nodes.map((node) =>
    node.type === 'M' ? (
      <fieldset key={node.id} className={classes.directory} aria-label={node.title}>
        <div className={classes.heading}>{box(node)}</div>
        <PermissionTree {...props} nodes={node.children} />
      </fieldset>
    ) : (
      <div key={node.id} className={classes.screen}>
        {box(node)}
        <div className={classes.buttons}>{flatten(node).slice(1).map(box)}</div>
      </div>
    ),
  );
}
