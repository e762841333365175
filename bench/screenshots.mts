// Generates PNG images that compress like screenshots of a web console: flat panels, text, a chart and a table.
import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import times from 'lodash/times.js';
import sharp from 'sharp';
import { writeFiles } from './files.mts';
import { SCRATCH } from './packages.mts';

const WORDS =
  'invoice contract archive review pending approved workflow attribute schema upload version owner queue policy search report'.split(
    ' ',
  );

/** A 1440 by 900 SVG image, determined by `seed`. */
function createSvg(seed: number): string {
  let callCount = 0;
  const getRandom = (limit: number) =>
    hash('sha1', `${seed}:${callCount++}`, 'buffer').readUInt32BE() % limit;
  const getPhrase = (wordCount: number) => times(wordCount, () => WORDS[getRandom(WORDS.length)]).join(' ');
  const createText = (x: number, y: number, text: string, color = '#1f2937', size = 14) =>
    `<text x="${x}" y="${y}" fill="${color}" font-size="${size}">${text}</text>`;
  const createBox = (x: number, y: number, width: number, height: number, color: string) =>
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="4" fill="${color}"/>`;

  const accent = `hsl(${getRandom(360)}, 60%, 42%)`;
  const chartPoints = times(56, (index) => `${290 + index * 20},${300 - getRandom(130)}`).join(' ');
  const createRow = (y: number) => [
    createBox(270, y + 12, 1140, 1, '#e5e7eb'),
    `<circle cx="300" cy="${y - 5}" r="10" fill="hsl(${getRandom(360)}, 55%, 60%)"/>`,
    createText(325, y, `${getPhrase(3)}.pdf`),
    createText(680, y, getRandom(2 ** 32).toString(16), '#6b7280'),
    createText(830, y, getPhrase(3), '#6b7280'),
    createText(1140, y, `${getRandom(9000)} KB`),
    createBox(1270, y - 16, 110, 22, accent),
    createText(1282, y, getPhrase(1), '#fff'),
  ];
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="1440" height="900" font-family="sans-serif">',
    `<linearGradient id="fade" x2="0" y2="1"><stop stop-color="${accent}"/><stop offset="1" stop-color="#fff"/></linearGradient>`,
    '<rect width="1440" height="900" fill="#f3f4f6"/>',
    createBox(0, 0, 240, 900, '#111827'),
    createBox(0, 0, 1440, 56, accent),
    createText(24, 36, `Console ${seed}`, '#fff', 20),
    ...times(18, (index) => createText(24, 100 + index * 40, getPhrase(2), '#d1d5db')),
    createText(270, 110, getPhrase(4), '#111827', 26),
    createBox(270, 140, 1140, 200, '#fff'),
    `<polygon points="290,330 ${chartPoints} 1390,330" fill="url(#fade)"/>`,
    createBox(270, 360, 1140, 520, '#fff'),
    ...times(14, (index) => createRow(390 + index * 36)).flat(),
    '</svg>',
  ].join('');
}

/** The PNG image for `seed`. It is cached in the scratch directory by the digest of its SVG source. */
export async function renderScreenshot(seed: number): Promise<Buffer> {
  const svg = createSvg(seed);
  const name = path.join('screenshots', `${hash('sha1', svg)}.png`);
  const file = path.join(SCRATCH, name);
  if (!fs.existsSync(file)) writeFiles(SCRATCH, { [name]: await sharp(Buffer.from(svg)).png().toBuffer() });
  return fs.readFileSync(file);
}
