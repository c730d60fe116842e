/** What public/wiki/gadget.js uses of MediaWiki. */
declare const mw: {
  hook(name: string): { add(handler: (content: { find(selector: string): { length: number } }) => void): void };
  loader: { load(url: string): void };
};
