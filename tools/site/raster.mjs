// Turns every NAME.FORMAT.svg in a folder into NAME.FORMAT, at the size that the SVG states.
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";

const OPTIONS = { webp: { quality: 62, effort: 6 }, png: { palette: true }, jpg: { quality: 85 } };
const { folder } = JSON.parse(process.argv[2]);
sharp.cache(false);
for (const name of await readdir(folder)) {
  const [, target, format] = name.match(/^(.+\.(\w+))\.svg$/) ?? [];
  if (!target) continue;
  await sharp(join(folder, name)).toFormat(format, OPTIONS[format]).toFile(join(folder, target));
  await rm(join(folder, name));
}
