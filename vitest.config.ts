import { defineConfig } from 'vitest/config';

/** Test files share a worker's modules, and with them its solved editions and its browsers. */
const project = (name: string, more = {}) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    isolate: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 20_000 } },
    ...more,
  },
});

const needsBuiltSite = { globalSetup: 'tests/support/build-site.ts' };

/** It replaces Node's file system, which no other test may see. */
const MOCKING = ['tests/unit/cli/output-folder.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: 2,
    tags: [{ name: 'thorough', description: 'Slow proofs, which `npm test` leaves to CI.', timeout: 3_600_000 }],
    globalSetup: 'tests/support/compiled-package.ts',
    projects: [
      project('unit', { exclude: MOCKING }),
      project('unit-mocked', { include: MOCKING, isolate: true }),
      project('site', needsBuiltSite),
      project('browser', needsBuiltSite),
      // CI gives the installs only the time that the browsers leave.
      project('package', { testTimeout: 1_800_000, hookTimeout: 1_800_000 }),
    ],
  },
});
