// Node takes a third of a millisecond to load each module, and `wakachi tag` needs over a hundred.
// So the command line's entry points, as tsc wrote them, are replaced by bundles.
import { rmSync } from 'node:fs';
import { build } from 'rolldown';

rmSync('dist/src/cli/chunks', { recursive: true, force: true });

await build({
  input: ['main', 'tag-worker', 'corpus-worker'].map((name) => `dist/src/cli/${name}.js`),
  platform: 'node',
  external: /^(?!\.|\/|dist\/|[A-Za-z]:\\)/,
  preserveEntrySignatures: false,
  output: {
    dir: 'dist/src/cli',
    chunkFileNames: 'chunks/[name].js',
    comments: false,
    codeSplitting: { groups: [{ name: 'analysis', test: /cli[\\/]tag\.js$/ }] },
  },
});
