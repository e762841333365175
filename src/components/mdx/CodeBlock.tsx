import { useRef, type ReactElement, type ReactNode } from 'react';
import * as styles from './CodeBlock.module.css';
import { CopyButton, type CopyButtonProps } from './CopyButton';

export interface CodeBlockProps {
  language?: string;
  title?: ReactNode;
  /** The number of the first line, where lines are numbered. */
  firstLine?: number;
  /** Wraps long lines instead of scrolling. */
  wrap?: boolean;
  className?: string;
  /** The wording of the copy button. */
  copy?: Pick<CopyButtonProps, 'name' | 'done'>;
  /** Rendered under the code. */
  footer?: ReactNode;
  children?: ReactNode;
}

export function CodeBlock({
  language,
  title,
  firstLine,
  wrap,
  className,
  copy,
  footer,
  children,
}: CodeBlockProps): ReactElement {
  const code = useRef<HTMLElement>(null);
  const numbering = firstLine === undefined ? undefined : { counterReset: `line ${firstLine - 1}` };
  return (
    <div className={className ? `${styles.block} ${className}` : styles.block} data-language={language}>
      {title && <div className={styles.title}>{title}</div>}
      <pre data-wrap={wrap} tabIndex={0} dir="ltr" translate="no">
        <code ref={code} className={numbering && styles.numbered} style={numbering}>
          {children}
        </code>
      </pre>
      <CopyButton {...copy} className={styles.copy} text={() => code.current?.textContent ?? ''} />
      {footer}
    </div>
  );
}
