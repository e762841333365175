import { useMDXComponents } from '@mdx-js/react';
import type { ElementType, ReactElement } from 'react';
import { Helmet } from 'react-helmet';
import type { RenderedComponentName } from '../../markdown/built-ins/table';
import { useFallback } from '../../browser/layout-data';
import type { Tree } from '../../markdown/shared/tree';
import { InlineSvgIcon } from '../layout/Icon';
import { MethodBadge } from '../layout/MethodBadge';
import { Admonition } from './Admonition';
import { Badge } from './Badge';
import { Card, CardList, Cards } from './CardList';
import { Details } from './Details';
import { headingComponents } from './Heading';
import { Button, Hero } from './Hero';
import { Image, ThemedImage } from './Image';
import { InterfaceText } from './InterfaceText';
import './macros.css';
import { Mermaid } from './Mermaid';
import { Anchor, proseComponents } from './Prose';
import * as styles from './Prose.module.css';
import { renderTree, type Components } from './render-tree';
import { GuideCodeBlock } from './RunControls';
import { Steps } from './Steps';
import { TabItem, Tabs } from './Tabs';

const builtIns: Record<RenderedComponentName, ElementType> = {
  Admonition,
  Badge,
  Button,
  Card,
  CardList,
  Cards,
  CodeBlock: GuideCodeBlock,
  Details,
  Head: Helmet,
  Hero,
  Icon: InlineSvgIcon,
  InterfaceText,
  Link: Anchor,
  Mermaid,
  MethodBadge,
  Steps,
  TabItem,
  Tabs,
  ThemedImage,
};

const themeComponents: Components = { ...proseComponents, ...headingComponents, ...builtIns, img: Image };

/** The theme's components, overridden by those of the site's components file. */
export const usePageComponents = (): Components => ({
  ...themeComponents,
  ...(useMDXComponents() as Components),
});

export function TreeView({ tree }: { tree: Tree }): ReactElement {
  return (
    <div className={styles.prose} {...useFallback('prose')}>
      {renderTree(tree, usePageComponents())}
    </div>
  );
}
