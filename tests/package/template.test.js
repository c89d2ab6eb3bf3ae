import { format } from "prettier";
import { afterAll, expect, test, vi } from "vitest";
import * as fields from "../../practice/client/data/fields.ts";
import { TypeDataModel } from "../../practice/client/data/model.ts";
import manifest from "../../system.json";

vi.stubGlobal("foundry", { abstract: { TypeDataModel }, data: { fields } });
afterAll(() => vi.unstubAllGlobals());
const { ACTOR_MODELS, ITEM_MODELS } = await import("../../src/models/documents.ts");
const { MESSAGE_MODELS } = await import("../../src/models/messages/index.ts");
const { CombatData } = await import("../../src/models/combat/index.ts");

const templateOf = (models) => ({
  types: Object.keys(models).filter((type) => type !== "base"),
  ...Object.fromEntries(Object.entries(models).map(([type, Model]) => [type, new Model().toObject()])),
});

test("template.json is what the data models store (`npx vitest run template -u` rewrites it)", async () => {
  const template = {
    Actor: templateOf(ACTOR_MODELS),
    Item: templateOf(ITEM_MODELS),
    ChatMessage: templateOf(MESSAGE_MODELS),
    Combat: templateOf({ base: CombatData }),
  };
  await expect(
    await format(JSON.stringify(template, null, 2), { parser: "json", printWidth: 120 }),
  ).toMatchFileSnapshot("../../template.json");
});

test("the manifest lists every field of rich text, so that Foundry's server cleans it", () => {
  for (const [name, models] of Object.entries({ Actor: ACTOR_MODELS, Item: ITEM_MODELS })) {
    for (const [type, { schema }] of Object.entries(models)) {
      const rich = Object.keys(schema.fields).filter((key) => schema.fields[key] instanceof fields.HTMLField);
      expect(manifest.documentTypes[name][type].htmlFields, type).toEqual(rich);
    }
  }
});
