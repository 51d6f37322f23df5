import { toJsonSchema } from "@valibot/to-json-schema";
import { expect, test } from "vitest";
import { RuleSetFileSchema } from "./rule-set-file.ts";

test("the published JSON Schema is derived from the one that checks rule sets (`vitest -u` writes it)", async () => {
  // Trimming and the check for control characters have no equivalent.
  const schema = toJsonSchema(RuleSetFileSchema, { target: "draft-07", ignoreActions: ["trim", "check"] });
  // The command line follows a path before the file is checked.
  const { description, ...builtIn } = schema.properties.extends;
  const path = {
    description: "On the command line, a file's path from this one.",
    type: "string",
    pattern: "[./\\\\]",
  };
  schema.properties.extends = { description, anyOf: [builtIn, path] };
  const published = { title: "An action-points rule set", ...schema };
  await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot("../../schema/rule-set.schema.json");
});
