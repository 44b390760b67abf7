/** `:set`. */
import { type Block, table } from "../../view/block.ts";
import { faint, span } from "../../view/line.ts";
import { SETTING_NAMES, type SettingName, SETTINGS } from "../catalogue.ts";
import { choiceOf, numberOf, type Operand, operandsOf } from "../operands.ts";
import type { Session } from "../session.ts";
import type { Preferences } from "../workspace.ts";
import { sayAgain } from "./say.ts";

const READERS: Readonly<Record<SettingName, (value: Operand) => Partial<Preferences>>> = {
  n: (value) => ({ n: numberOf(value) }),
  seed: ({ text }) => ({ seed: text === "none" ? undefined : text }),
  dialect: (value) => {
    const dialect = choiceOf("dialect", value, SETTINGS.dialect.values);
    return { dialect: dialect === "domain" ? undefined : dialect };
  },
  fallback: (value) => ({ fallback: choiceOf("fallback", value, SETTINGS.fallback.values) }),
  preview: (value) => ({ preview: choiceOf("value", value, SETTINGS.preview.values) === "on" }),
};

function viewSettings({ workspace, setup }: Session, names: readonly SettingName[]): Block {
  const { n, seed = "none", fallback, preview } = workspace.preferences;
  const { dialect } = setup.settings;
  const values = { n: String(n), seed, dialect, fallback, preview: preview ? "on" : "off" };
  return table(names.map((name) => [
    [span(name, "keyword")],
    [span(values[name])],
    [faint(SETTINGS[name].summary)],
  ]));
}

export async function set(session: Session, argument: string): Promise<void> {
  const [first, value] = operandsOf(argument.replace("=", " "), 2);
  const name = first && choiceOf("setting", first, SETTING_NAMES);
  if (value) {
    await session.change({
      preferences: { ...session.workspace.preferences, ...READERS[name](value) },
    });
  }
  session.print(viewSettings(session, name ? [name] : SETTING_NAMES));
  if (value && (name === "seed" || name === "dialect")) await sayAgain(session);
}
