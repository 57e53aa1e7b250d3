import { createContext } from "preact";
import { useContext } from "preact/hooks";

export type Language = "en" | "zh";

/** A text in English and in Chinese, or one that is the same in both. */
export type Words = readonly [en: string, zh: string] | string;

export const LanguageContext = createContext<Language>("en");

export function say(words: Words, language: Language): string {
  return typeof words === "string" ? words : words[language === "zh" ? 1 : 0];
}

export function useSay(): (words: Words) => string {
  const language = useContext(LanguageContext);
  return (words) => say(words, language);
}

export function browserLanguage(): Language {
  return navigator.languages.find((tag) => /^(en|zh)/.test(tag))?.startsWith("zh") ? "zh" : "en";
}
