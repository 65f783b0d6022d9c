// Run by `npm run lint`. Oxlint does not find a JavaScript config by itself, and Node 20 cannot load a TypeScript one.

const PURE = [
  'cube',
  'notation',
  'timeline',
  'solve',
  'methods',
  'learn',
  'practice',
  'vision',
  'smart-cube',
  'picture',
  'text',
  'app',
];
const EDGES = ['scene', 'panel', 'browser', 'player', 'cli'];
/** A folder imports only from those before it. */
const FOLDERS = [...PURE, ...EDGES];

/** The libraries that only one folder may import. */
const LIBRARIES = {
  scene: '^(three|gsap)(/|$)',
  panel: '^(preact|@preact/signals|lucide-preact)(/|$)',
  cli: '^node:',
};

function librariesBarredFrom(folder) {
  return Object.entries(LIBRARIES)
    .filter(([owner]) => owner !== folder)
    .map(([owner, regex]) => ({ regex, message: `That library belongs to src/${owner}/.` }));
}

function foldersBarredFrom(folder) {
  // The command runs in Node, where no other edge does.
  const barred =
    folder === 'cli' ? EDGES.filter((edge) => edge !== 'cli') : FOLDERS.slice(FOLDERS.indexOf(folder) + 1);
  return {
    regex: `^(\\.\\./)+(${barred.join('|')})/`,
    message: `src/${folder}/ may not import that folder.`,
  };
}

function barImports(files, patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const plainCode = {
  files: ['src/**'],
  rules: {
    'max-lines-per-function': ['error', { max: 20 }],
    'max-depth': ['error', 2],
    'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
    'typescript/no-explicit-any': 'error',
    // A class that is imported only as a type would still pull its file into the script.
    'typescript/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
    'typescript/no-import-type-side-effects': 'error',
    // Without the prefix, an import of Node's would get past LIBRARIES.
    'unicorn/prefer-node-protocol': 'error',
    // These keep a function from meeting its limit by packing several statements into one.
    'no-cond-assign': ['error', 'always'],
    'no-multi-assign': 'error',
    'no-nested-ternary': 'error',
    'no-return-assign': ['error', 'always'],
    'no-sequences': ['error', { allowInParentheses: false }],
    'no-unused-expressions': 'error',
    'one-var': ['error', 'never'],
  },
};

// tsconfig.pure.json keeps out the DOM and Node. These are part of the language, so it cannot.
const noClockOrChance = {
  files: PURE.map((folder) => `src/${folder}/**`),
  rules: {
    'no-restricted-properties': [
      'error',
      { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      { object: 'Math', property: 'random', message: 'Take a Random as an argument.' },
    ],
    // Turns `new Date().getTime()` and `+new Date()` into the `Date.now()` that is barred above.
    'unicorn/prefer-date-now': 'error',
  },
};

// These rules need to know a value's type, and tests declare none.
const untypedTests = {
  files: ['test/**'],
  rules: {
    'typescript/restrict-template-expressions': 'off',
    'typescript/no-base-to-string': 'off',
    'typescript/no-misused-spread': 'off',
  },
};

export default {
  plugins: ['typescript', 'import', 'unicorn', 'oxc'],
  categories: { correctness: 'error' },
  rules: { 'import/no-cycle': ['error', { ignoreTypes: false }], eqeqeq: 'error' },
  overrides: [
    untypedTests,
    plainCode,
    { files: ['src/**/*.tsx'], rules: { 'max-lines-per-function': ['error', { max: 40 }] } },
    noClockOrChance,
    barImports('src/*.{ts,tsx}', librariesBarredFrom()),
    ...FOLDERS.map((folder) =>
      barImports(`src/${folder}/**`, [foldersBarredFrom(folder), ...librariesBarredFrom(folder)]),
    ),
  ],
};
