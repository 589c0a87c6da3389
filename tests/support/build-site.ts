import { execSync } from 'node:child_process';
import { projectRoot } from '../../scripts/built-site.ts';

export default function buildSite() {
  if (!process.env.STILLPLAY_DIST) execSync('npm run --silent build', { cwd: projectRoot, stdio: 'inherit' });
}
