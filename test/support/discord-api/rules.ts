import * as v from "valibot";

// What Discord's documentation allows a bot to send. The schemas are strict, so a misspelt field is refused too.

const text = (least, most) => v.pipe(v.string(), v.minLength(least), v.maxLength(most));
const list = (item, most) => v.pipe(v.array(item), v.maxLength(most));
const french = (schema) => v.strictObject({ fr: schema });
const distinct = (values) => new Set(values).size === values.length;
const Id = v.pipe(v.string(), v.regex(/^\d{17,20}$/));

const Name = v.pipe(v.string(), v.regex(/^[-_'\p{Ll}\p{N}]{1,32}$/u));
const named = {
  name: Name,
  name_localizations: v.optional(french(Name)),
  description: text(1, 100),
  description_localizations: french(text(1, 100)),
};

const Choice = v.strictObject({
  name: text(1, 100),
  name_localizations: v.optional(french(text(1, 100))),
  value: v.union([text(1, 100), v.number()]),
});

const namedOnce = v.check(
  (all) => distinct(all.map(({ name }) => name)) && distinct(all.map((one) => one.name_localizations?.fr ?? one.name)),
  "A name is used twice",
);

const Options = v.pipe(
  list(
    v.strictObject({
      ...named,
      type: v.picklist([1, 3, 4, 5, 6]),
      required: v.optional(v.boolean()),
      autocomplete: v.optional(v.boolean()),
      choices: v.optional(list(Choice, 25)),
      options: v.optional(v.lazy(() => Options)),
      ...v.entriesFromList(["min_value", "max_value", "min_length", "max_length"], v.optional(v.number())),
    }),
    25,
  ),
  namedOnce,
  v.everyItem((one, at, all) => !one.required || at === 0 || all[at - 1].required, "Required options come first"),
  v.everyItem((one, _, all) => (one.type === 1) === (all[0].type === 1), "Subcommands stand alone"),
  v.everyItem(({ autocomplete, choices }) => !(autocomplete && choices), "An option completes or has choices"),
);

export const Commands = v.pipe(
  list(
    v.strictObject({
      ...named,
      type: v.optional(v.literal(1)),
      contexts: v.strictTuple([v.literal(0)]),
      integration_types: v.strictTuple([v.literal(0)]),
      options: v.optional(Options),
    }),
    100,
  ),
  namedOnce,
);

const Button = v.strictObject({
  type: v.literal(2),
  style: v.picklist([1, 2, 3, 4]),
  label: text(1, 80),
  custom_id: text(1, 100),
  disabled: v.optional(v.boolean()),
  emoji: v.optional(v.strictObject({ name: text(1, 32) })),
});

export const buttonsOf = ({ components = [] }) => components.flatMap((row) => row.components);

const Rows = v.pipe(
  list(v.strictObject({ type: v.literal(1), components: v.pipe(list(Button, 5), v.minLength(1)) }), 5),
  v.check((components) => distinct(buttonsOf({ components }).map((one) => one.custom_id)), "A custom_id is used twice"),
);

const SUPPRESS_EMBEDS = 4;
export const PRIVATE = 64;
const SILENT = 4096;

const flags = (allowed) =>
  v.optional(
    v.pipe(
      v.number(),
      v.check((set) => (set & ~allowed) === 0, "A flag is not allowed here"),
    ),
  );

const shown = {
  content: v.optional(text(0, 2000)),
  components: v.optional(Rows),
  allowed_mentions: v.strictObject({
    parse: v.strictTuple([]),
    users: v.optional(v.pipe(list(Id, 100), v.check(distinct, "A user is listed twice"))),
  }),
};

const saysSomething = v.check(({ content = "" }) => content.trim() !== "", "A message cannot be empty");

export const Edit = v.strictObject({ ...shown, flags: flags(SUPPRESS_EMBEDS) });

export const Reply = v.pipe(
  v.strictObject({ ...shown, flags: flags(SUPPRESS_EMBEDS | PRIVATE | SILENT) }),
  saysSomething,
);

export const Post = v.pipe(
  v.strictObject({
    ...shown,
    flags: flags(SUPPRESS_EMBEDS | SILENT),
    nonce: v.optional(text(1, 25)),
    enforce_nonce: v.optional(v.boolean()),
  }),
  saysSomething,
);

const answer = (type, data) => v.strictObject({ type: v.literal(type), ...(data && { data }) });
const REPLIES = [answer(4, Reply), answer(5, v.optional(v.strictObject({ flags: flags(PRIVATE) })))];

/** What may answer each type of interaction: a ping, a command, a press and a completion. */
export const ANSWERS = {
  1: answer(1),
  2: v.variant("type", REPLIES),
  3: v.variant("type", [...REPLIES, answer(6), answer(7, Edit)]),
  4: answer(8, v.strictObject({ choices: list(Choice, 25) })),
};

export const Settings = v.strictObject({
  interactions_endpoint_url: v.nullable(v.pipe(text(1, 2048), v.startsWith("https://"))),
});

/** What is wrong with a value, if anything is. */
export function faultIn(schema, value) {
  const [issue] = v.safeParse(schema, value).issues ?? [];
  return issue && `${v.getDotPath(issue) ?? "body"}: ${issue.message}`;
}
