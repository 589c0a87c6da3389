import { defineConfig } from 'vitest/config';

const needsBuiltSite = { globalSetup: 'tests/support/build-site.ts' };
const patient = { testTimeout: 300_000, hookTimeout: 300_000 };
/** CI gives the installs only the time that the browsers leave. */
const morePatient = { testTimeout: 900_000, hookTimeout: 900_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], ...patient } },
      { test: { name: 'site', include: ['tests/site/**/*.test.ts'], ...patient, ...needsBuiltSite } },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...patient, ...needsBuiltSite } },
      { test: { name: 'package', include: ['tests/package/**/*.test.ts'], ...morePatient } },
    ],
  },
});
