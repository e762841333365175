import { useId, type ReactElement, type ReactNode } from 'react';
import { handleTabListKeyDown } from '../../browser/tab-keys';
import * as styles from './Panel.module.css';

interface PanelProps {
  title: string;
  tabs?: string[];
  selected?: number;
  onSelect?: (index: number) => void;
  /** Beside the title. */
  actions?: ReactNode;
  /** In place of tabs. */
  picker?: ReactNode;
  children: ReactNode;
}

/** A card of the second column. */
export function Panel({
  title,
  tabs = [],
  selected = 0,
  onSelect,
  actions,
  picker,
  children,
}: PanelProps): ReactElement {
  const id = useId();
  return (
    <div className={styles.panel} role="group" aria-label={title}>
      <div className={styles.bar}>
        <b>{title}</b>
        {actions}
      </div>
      {picker && <div className={styles.picker}>{picker}</div>}
      {tabs.length > 0 && (
        <div role="tablist" aria-label={title} onKeyDown={handleTabListKeyDown}>
          {tabs.map((label, index) => (
            <button
              key={index}
              id={id + index}
              type="button"
              role="tab"
              aria-selected={index === selected}
              tabIndex={index === selected ? 0 : -1}
              onClick={() => onSelect?.(index)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <div
        className={styles.content}
        {...(tabs.length > 0 && { role: 'tabpanel', 'aria-labelledby': id + selected })}
      >
        {children}
      </div>
    </div>
  );
}

interface PickerProps {
  label: string;
  options: readonly string[];
  selected: number;
  onSelect: (index: number) => void;
}

/** Nothing is shown where there is nothing to pick from. */
export function Picker({ label, options, selected, onSelect }: PickerProps): ReactElement | false {
  return (
    options.length > 1 && (
      <select aria-label={label} value={selected} onChange={(event) => onSelect(event.target.selectedIndex)}>
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option || label}
          </option>
        ))}
      </select>
    )
  );
}
