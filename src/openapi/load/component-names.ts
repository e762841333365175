import { posix } from 'node:path';
import { toJsonObject } from '../../json-schema/json-value';
import { safeDecodeUriComponent } from '../../support/shared/url';
import type { Kind } from './kinds';
import { isNode, type Resolver } from './resolver';
import { getChildNode, getNodeId, getNodePath, getReference, type SpecNode } from './spec-node';

const STRUCTURE =
  /^(components|schemas|definitions|\$defs|properties|paths|content|schema|responses|application\/json)$/;

const sanitizeName = (name: string): string =>
  name.replace(/[^\p{L}\p{N}._-]+/gu, '_').replace(/^_(?=.)/, '');

/** The name of a component that is a copy of the value at `keyPath`. */
export const generateComponentName = (keyPath: string[]): string =>
  sanitizeName(keyPath.filter((key) => !STRUCTURE.test(key)).join('.'));

/** The name that the source gives a value, or a generated one for a part of another value. */
function deriveName(node: SpecNode): { name: string; isGenerated: boolean } {
  const keys = getNodePath(node);
  const isGenerated =
    keys.length > 1 && !/^(schemas|definitions|\$defs|securitySchemes)$/.test(keys.at(-2) ?? '');
  const rawName = isGenerated ? generateComponentName(keys) : keys.at(-1);
  const name = rawName || posix.parse(safeDecodeUriComponent(node.document.url.pathname)).name;
  return { name: sanitizeName(name) || 'Unnamed', isGenerated };
}

/** The names of one kind of component: those that the root document declares, then one for each other target. */
export class ComponentNames {
  /** Declarations such as `Pet: {$ref: pet.yaml}`, which give their name to the target and take its content. */
  readonly adopters = new Set<string>();
  readonly generated = new Set<string>();
  readonly added: { name: string; node: SpecNode }[] = [];
  private readonly byId = new Map<string, string>();
  private readonly taken = new Set<string>();

  constructor(
    readonly kind: Kind,
    readonly section: string[],
  ) {}

  declare(root: SpecNode, resolveTarget: Resolver): void {
    const inSection = resolveTarget(root, `#/${this.section.join('/')}`);
    if (!isNode(inSection)) return;
    const moved = getReference(inSection);
    const section = moved === undefined ? inSection : resolveTarget(inSection, moved);
    if (!isNode(section)) return;
    const entries = Object.keys(toJsonObject(section.value)).map(
      (name) => [name, getChildNode(section, name)] as const,
    );
    for (const [name, node] of entries) this.assign(node, name);
    for (const [name, node] of entries) {
      const reference = getReference(node);
      const target = reference === undefined ? '' : resolveTarget(node, reference);
      if (!isNode(target) || target.document === node.document || this.byId.has(getNodeId(target))) continue;
      this.assign(target, name);
      this.adopters.add(getNodeId(node));
    }
  }

  has(name: string): boolean {
    return this.taken.has(name);
  }

  nameFor(node: SpecNode): string {
    const known = this.byId.get(getNodeId(node));
    if (known !== undefined) return known;
    const { name: preferredName, isGenerated } = deriveName(node);
    let name = preferredName;
    for (let count = 2; this.taken.has(name); count++) name = `${preferredName}-${count}`;
    this.assign(node, name);
    this.added.push({ name, node });
    if (isGenerated) this.generated.add(name);
    return name;
  }

  private assign(node: SpecNode, name: string): void {
    this.byId.set(getNodeId(node), name);
    this.taken.add(name);
  }
}
