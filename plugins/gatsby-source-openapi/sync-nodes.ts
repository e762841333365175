import { setImmediate } from 'node:timers/promises';
import type { NodePluginArgs } from 'gatsby';
import { computeDigest } from '../../src/support/digest';

/** A node before Gatsby's bookkeeping. Its `id` is the model's `key`, so one node links another by that key. */
export interface NodeData {
  id: string;
  type: string;
  fields: Record<string, unknown>;
}

/** Gatsby holds new nodes in memory until the process pauses. */
const NODES_BETWEEN_PAUSES = 200;

/**
 * A function that makes the store hold exactly the nodes that it is given. An unchanged node is only touched,
 * so that the queries and pages that depend on it are not made again. Fields named in `packed` are stored as JSON text.
 */
export function createNodeSynchronizer(
  { actions, getNode }: NodePluginArgs,
  packed: string[] = [],
): (nodes: NodeData[]) => Promise<void> {
  let before = new Map<string, string>();
  const isBuild = process.env.gatsby_executing_command === 'build';
  return async (nodes) => {
    const after = new Map<string, string>();
    for (const { id, type, fields: plain } of nodes) {
      // `develop` would make pages from half of the nodes.
      if (isBuild && after.size % NODES_BETWEEN_PAUSES === 0) await setImmediate();
      const fields = { ...plain };
      for (const name of packed) if (name in plain) fields[name] = JSON.stringify(plain[name]);
      const contentDigest = computeDigest(fields);
      after.set(id, contentDigest);
      if (before.get(id) === contentDigest) continue;
      const stored = getNode(id);
      if (stored?.internal.contentDigest === contentDigest) actions.touchNode(stored);
      // Not awaited: Gatsby waits for the nodes itself, and in `develop` it may never settle this promise.
      else void actions.createNode({ ...fields, id, internal: { type, contentDigest } });
    }
    for (const id of before.keys()) {
      const gone = after.has(id) ? undefined : getNode(id);
      if (gone) actions.deleteNode(gone);
    }
    before = after;
  };
}
