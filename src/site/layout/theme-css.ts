import type { Settings } from '../../config/settings';

function formatRule(selector: string, variables: Record<string, string | undefined>): string {
  const set = Object.entries(variables).filter(([, value]) => value);
  return set.length > 0 ? `${selector}{${set.map(([name, value]) => `${name}:${value}`).join(';')}}` : '';
}

/** The schema admits only colours and font names, so no value can end its declaration. */
export function createThemeCss({
  primaryColor,
  primaryColorDark,
  font,
  codeFont,
}: Settings['theme']): string {
  const lighter = primaryColor && `color-mix(in oklab,${primaryColor} 50%,#fff)`;
  return (
    formatRule(':root', { '--accent': primaryColor, '--font': font, '--font-code': codeFont }) +
    formatRule(':root[data-theme=dark]', { '--accent': primaryColorDark ?? lighter })
  );
}
