// Bundles one stylesheet or script for the oldest browsers that Pyodide supports.
import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const { entry, out, define = {}, inject, alias, listing } = JSON.parse(process.argv[2]);
const { metafile } = await build({
  entryPoints: [entry],
  outfile: out,
  bundle: true,
  minify: true,
  // A script that exports something is loaded by import(); the others are classic scripts.
  format: /^export /m.test(await readFile(entry, "utf8")) ? "esm" : "iife",
  target: ["chrome112", "firefox121", "safari16.4"],
  loader: { ".svg": "dataurl", ".woff2": "dataurl" },
  define: Object.fromEntries(
    Object.entries({ ...define, "process.env.NODE_ENV": "production" }).map(([name, value]) => [
      name,
      JSON.stringify(value),
    ]),
  ),
  inject,
  alias,
  metafile: true,
  logLevel: "warning",
});
if (listing) await writeFile(listing, JSON.stringify(Object.keys(metafile.inputs)));
