// What stands before the window's own scripts: see apps/window/page.cpp.

declare const CodeMirror: (place: HTMLElement, options: object) => any;

declare function showTraces(): void;

declare const settings: {
  language: string;
  words: Record<string, string>;
  place: string;
  builtIn: { name: string; title: string; judge: string }[];
  example: { statement: string; mine: string; reference: string };
  toInstall: string;
  hasSandbox: boolean;
  largestText: number;
  largestUpload: number;
};
