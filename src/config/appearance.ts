import { z } from 'zod';
import { createColorField, createFlagField, createTextField } from './fields';

export const colorModeSchema = z.strictObject({
  defaultMode: z.enum(['light', 'dark']).default('light').describe('The mode before the reader chooses.'),
  disableSwitch: createFlagField(false, 'Hide the toggle.'),
  respectPrefersColorScheme: createFlagField(false, "Follow the reader's system until they choose."),
});

export const announcementBarSchema = z.strictObject({
  id: createTextField('Change it to show the bar again to readers who dismissed it.').default(
    'announcement-bar',
  ),
  content: createTextField('The message, in Markdown.'),
  isCloseable: createFlagField(true, 'Let readers dismiss it.'),
  backgroundColor: createColorField('Its background.').optional(),
  textColor: createColorField('Its text.').optional(),
});

const createFontListField = (description: string): z.ZodString =>
  createTextField(description).regex(/^[^;{}<>\\()]+$/, 'a list of font names, such as Inter, sans-serif');

export const socialCardsSchema = z.strictObject({
  enabled: createFlagField(false, 'Generate an image for each page, shown when it is shared.'),
  color: createColorField('Their accent. By default, theme.primaryColor.').optional(),
  logo: createTextField(
    "A file in static/, for a light background. By default, the navbar's logo.",
  ).optional(),
});

export const themeSchema = z.strictObject({
  primaryColor: createColorField('The accent colour.').optional(),
  primaryColorDark: createColorField(
    'The accent colour in dark mode. By default, a lighter primaryColor.',
  ).optional(),
  font: createFontListField('The font-family of text.').optional(),
  codeFont: createFontListField('The font-family of code.').optional(),
  customCss: createTextField("Your own stylesheet, from the site's directory. It is loaded last.").optional(),
});
