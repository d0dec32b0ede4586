// What users stored with 0.1.0, with every key that it documented. Never change these: every later version must open them.

export const RULES = `{
  // Comments were allowed.
  "rules": [
    { "id": "hub", "langs": ["TypeScript", "Tsx"], "pattern": "$R.$M($P, $$$H)", "methods": "^endpoint$", "kind": "route" },
    { "id": "marks", "langs": ["TypeScript"], "pattern": "@$M($P)", "methods": "^(get|post)$", "prefixPattern": ["@Area($P)"] },
    { "id": "bus", "langs": ["Python"], "pattern": "$R.$M($P, $H)", "methods": "^listen_to$", "kind": "channel" },
  ],
  "fileRoutes": [
    { "id": "endpoints", "re": "(?:^|/)endpoints/(.+)\\\\.ts$", "verbs": "suffix", "kind": "route" },
    { "id": "handlers", "re": "^handlers/(.+)\\\\.ts$", "verbs": "exports", "pathPrefix": "/api" },
  ],
}`;

export const IGNORE = "# Built by a script.\nlegacy/\n*.old.ts\n!keep.old.ts\n";

const SETTINGS = {
  defaultBudget: 768,
  toolTimeoutMs: 60_000,
  sync: {
    mode: "hidden",
    scope: "repository",
    budget: 256,
    steerThreshold: 0.5,
    pushFocus: false,
    ackClean: true,
    warmMutations: false,
  },
  grep: { mode: "replace", augmentBudget: 300 },
};

const OTHER_SPELLINGS = { tools: { defaultBudget: 900, grepMode: "off", grepAugmentBudget: 400 } };

/** Each stored form, with the settings that it must give. */
export const SETTINGS_CASES = [
  [SETTINGS, { ...SETTINGS, focusBudget: 768 }],
  [OTHER_SPELLINGS, { defaultBudget: 900, focusBudget: 900, grep: { mode: "off", augmentBudget: 400 } }],
] as const;
