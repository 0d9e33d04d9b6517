// Builds dist from src. The result is committed, so that Go alone builds the program.
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';

import { build } from 'esbuild';

const pages = { dashboard: 'Autonome', router: 'Autonome router' };

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: { ...Object.fromEntries(Object.keys(pages).map((page) => [page, `src/${page}/main.tsx`])), page: 'src/common/page.css' },
  outdir: 'dist', bundle: true, minify: true, format: 'esm', target: 'es2022', logLevel: 'warning',
  banner: { js: '/* Holds Preact, and the dashboard uPlot, both under the MIT licence. */' },
});
await copyFile('src/common/icon.svg', 'dist/icon.svg');
const frame = await readFile('src/common/page.html', 'utf8');
for (const [page, title] of Object.entries(pages)) await writeFile(`dist/${page}.html`, frame.replace('$TITLE', title));
