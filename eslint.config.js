import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** What tests reach inside a page. */
const FOUNDRY =
  "Actor ActiveEffect canvas ChatMessage Combat Combatant CONFIG CONST foundry fromUuid fromUuidSync game Handlebars Hooks Item practice Roll Scene TokenDocument ui";
const foundryGlobals = Object.fromEntries(FOUNDRY.split(" ").map((name) => [name, "readonly"]));

export default defineConfig(
  globalIgnores(["dist", ".practice", "test-results"]),
  js.configs.recommended,
  { linterOptions: { reportUnusedDisableDirectives: "error" }, rules: { eqeqeq: "error" } },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.node },
    rules: { "no-unused-vars": ["error", { ignoreRestSiblings: true }] },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.browser, ...foundryGlobals } } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      // Foundry binds an application's static actions to the instance.
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator='instanceof'][right.name=/(Element|Event|Node)$/]",
          message: "This fails in a detached window. Use src/platform/dom.ts.",
        },
      ],
    },
  },
);
