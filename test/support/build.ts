import { execSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';

/** Workers and the command line run from dist/, so it is brought up to date before every run. */
export default function setup(project: TestProject) {
  const build = () => void execSync('npm run --silent build', { stdio: 'inherit' });
  build();
  project.onTestsRerun(build);
}
