import {
  Children,
  isValidElement,
  useId,
  type PropsWithChildren,
  type ReactElement,
  type ReactNode,
} from 'react';
import { handleTabListKeyDown } from '../../browser/tab-keys';
import * as styles from './Tabs.module.css';
import { useTabChoice } from './use-tab-choice';

interface Tab {
  value: string;
  label?: ReactNode;
  default?: boolean;
  className?: string;
}

interface TabsProps {
  defaultValue?: string | null;
  groupId?: string;
  /** The name of the query parameter, or `true` to use `groupId`. */
  queryString?: string | boolean;
  values?: Tab[];
  className?: string;
  children?: ReactNode;
}

export function TabItem({ className, children }: PropsWithChildren<Tab>): ReactElement {
  return className ? <div className={className}>{children}</div> : <>{children}</>;
}

export function Tabs({
  defaultValue,
  groupId,
  queryString,
  values,
  className,
  children,
}: TabsProps): ReactElement {
  const id = useId();
  const items = Children.toArray(children).filter(isValidElement<Tab>);
  const tabs = values ?? items.map(({ props }) => props);
  const parameter = queryString === true ? groupId : queryString || undefined;
  const [choice, setChoice] = useTabChoice(
    tabs.map(({ value }) => value),
    groupId,
    parameter,
  );
  const selected = choice ?? defaultValue ?? (tabs.find((tab) => tab.default) ?? tabs[0])?.value;

  function selectTab(button: HTMLElement, value: string): void {
    // Earlier tabs of the same group may change height, and this button must stay under the pointer.
    const { top } = button.getBoundingClientRect();
    setChoice(value);
    requestAnimationFrame(() =>
      scrollBy({ top: button.getBoundingClientRect().top - top, behavior: 'instant' }),
    );
  }

  return (
    <div className={styles.tabs}>
      <div role="tablist" className={className} onKeyDown={handleTabListKeyDown}>
        {tabs.map(({ value, label = value }, index) => (
          <button
            key={value}
            id={id + index}
            type="button"
            role="tab"
            aria-selected={value === selected}
            tabIndex={value === selected ? 0 : -1}
            onClick={(event) => selectTab(event.currentTarget, value)}
          >
            {label}
          </button>
        ))}
      </div>
      {tabs.map(({ value, label }, index) => (
        <div
          key={value}
          role="tabpanel"
          aria-labelledby={id + index}
          data-label={typeof label === 'string' ? label : value}
          hidden={value !== selected}
        >
          {items.find(({ props }) => props.value === value)}
        </div>
      ))}
    </div>
  );
}
