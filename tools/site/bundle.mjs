// Bundles one stylesheet or script for the oldest browsers that Pyodide supports.
import { build } from "esbuild";

const { entry, out, define = {} } = JSON.parse(process.argv[2]);
await build({
  entryPoints: [entry],
  outfile: out,
  bundle: true,
  minify: true,
  target: ["chrome112", "firefox112", "safari16.4"],
  loader: { ".svg": "dataurl", ".woff2": "dataurl" },
  define: Object.fromEntries(
    Object.entries({ ...define, "process.env.NODE_ENV": "production" }).map(([name, value]) => [
      name,
      JSON.stringify(value),
    ]),
  ),
  logLevel: "warning",
});
