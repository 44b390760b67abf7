/** The check of the format and version that each of the library's JSON files declares. */
import { ModelError } from "./errors.ts";
import { type Fields, isObject } from "./objects.ts";

/** Gives the file's fields if it is of a format and version that this release reads. */
export function checkVersion(
  value: unknown,
  format: string,
  latest: number,
  file: string | undefined,
): Fields {
  if (!isObject(value) || value.format !== format) {
    const found = isObject(value) && typeof value.format === "string"
      ? `, not ${value.format}`
      : "";
    throw new ModelError({ message: `expected a file with "format": "${format}"${found}`, file });
  }
  const version = Number(value.version);
  if (Number.isInteger(version) && version >= 1 && version <= latest) return value;
  const message = `this file is in version ${String(value.version)} of its format; ` +
    `this release reads up to version ${latest}`;
  throw new ModelError({ message, file });
}
