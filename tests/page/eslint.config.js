import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { languageOptions: { globals: globals.browser } },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
  {
    // A page's scripts are joined into one, so they share their names. tsc checks those.
    files: ['src/**', 'apps/**'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-undef': 'off', 'no-redeclare': 'off', 'no-unused-vars': ['error', { vars: 'local' }] },
  },
];
