/** Templates, styles and settings of which only the words are indexed, with their endings. */
export const WORDS_ONLY: Readonly<Record<string, readonly string[]>> = {
  css: ["css", "scss", "sass", "less", "pcss", "styl"],
  xml: ["xml", "xsd", "xaml", "csproj", "fsproj", "props", "targets"],
  erb: ["erb"],
  haml: ["haml"],
  slim: ["slim"],
  razor: ["razor", "cshtml"],
  jsp: ["jsp"],
  template: "ejs eex gohtml handlebars hbs heex j2 jinja jinja2 liquid mustache njk pug tmpl tpl twig".split(" "),
};

export const isWordsOnly = (language: string): boolean => Object.hasOwn(WORDS_ONLY, language);
