import { facts } from "#parcels.js";

/** The browser's, until the Zinger has told its own. */
export let language =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => Object.hasOwn(facts.languages, code)) ??
  "en";

/** @param {string} code */
export function setLanguage(code) {
  language = document.documentElement.lang = code;
}

/**
 * The page's own words, with the values in place of {0}, {1} and so on.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function say(english, ...values) {
  return (facts.languages[language].words[english] ?? english).replace(/\{(\d)\}/g, (_, index) =>
    String(values[index]),
  );
}

/** A fault that is no bug, with a message for the user. */
export class UserError extends Error {}
