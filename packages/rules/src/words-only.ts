/** Templates, styles and settings of which only the words are indexed, with their endings. */
export const WORDS_ONLY: Readonly<Record<string, readonly string[]>> = {
  css: ["css", "scss", "sass", "less", "pcss", "styl"],
  xml: ["xml", "xsd", "xaml", "csproj", "fsproj", "props", "targets"],
  haml: ["haml"],
  slim: ["slim"],
  jsp: ["jsp"],
  template: "ejs eex handlebars hbs heex liquid mustache njk pug twig".split(" "),
};

export const isWordsOnly = (language: string): boolean => Object.hasOwn(WORDS_ONLY, language);
